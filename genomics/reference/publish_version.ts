import { existsSync } from "node:fs";
import { CURRENT_FILE, VERSIONS_DIR } from "./layout.ts";

/** Moves a finished folder among the versions and makes it current, in one rename. Returns where it went. */
export async function publishVersion(out: string, staged: string, version: string): Promise<string> {
  const dir = `${out}/${VERSIONS_DIR}/${version}`;
  const entries = await Array.fromAsync(Deno.readDir(staged));
  for (const { name } of entries) await flush(`${staged}/${name}`);
  await Deno.mkdir(`${out}/${VERSIONS_DIR}`, { recursive: true });
  if (existsSync(dir)) {
    // The same version holds the same bytes, so replacing its files is safe for readers and mends any damage.
    for (const { name, isFile } of entries) {
      if (isFile || !existsSync(`${dir}/${name}`)) await Deno.rename(`${staged}/${name}`, `${dir}/${name}`);
    }
  } else {
    await Deno.rename(staged, dir);
  }
  const next = `${out}/.${CURRENT_FILE}.next`;
  await Deno.writeTextFile(next, `${version}\n`);
  await flush(next);
  await Deno.rename(next, `${out}/${CURRENT_FILE}`);
  return dir;
}

/** Without this, a power cut could leave a current version whose files are empty. */
async function flush(path: string): Promise<void> {
  using file = await Deno.open(path);
  await file.sync();
}
