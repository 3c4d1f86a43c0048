import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/** The path of SeaweedFS's program: the one on the PATH, or else conda-forge's, installed once into the user's cache. */
export function seaweedProgram(): string {
  const onPath = Deno.env.get("PATH")?.split(":").map((folder) => join(folder, "weed")).find(existsSync);
  if (onPath) return onPath;

  const cache = join(Deno.env.get("XDG_CACHE_HOME") || join(homedir(), ".cache"), "readout");
  const prefix = join(cache, "seaweedfs");
  const program = join(prefix, "bin", "weed");
  Deno.mkdirSync(cache, { recursive: true });
  // Test files run side by side.
  using lock = Deno.openSync(`${prefix}.lock`, { create: true, write: true });
  lock.lockSync(true);
  if (existsSync(program)) return program;

  console.error(`Installing SeaweedFS from conda-forge into ${prefix}`);
  const args = ["create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge", "seaweedfs"];
  const { error, status, stderr } = spawnSync("micromamba", args, { encoding: "utf8" });
  if (error) {
    throw new Error(
      "This test needs SeaweedFS. Put its `weed` on the PATH, or `micromamba`, which then installs it.",
    );
  }
  if (status !== 0) throw new Error(`micromamba could not install SeaweedFS: ${stderr}`);
  return program;
}
