import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import process from "node:process";

/** `readout doctor` wants a gigabyte free. */
const SIZE = "1500m";
const REFILL_MS = 20;
const ZEROS = new Uint8Array(4 * 1024 * 1024);

/** A file system of its own at `path`, which can be filled. Where none can be mounted, `refused` says why. */
export function smallDisk(path) {
  Deno.mkdirSync(path, { recursive: true });
  const refused = asRoot("mount", "-t", "tmpfs", "-o", `size=${SIZE},uid=${process.getuid()}`, "tmpfs", path);
  return {
    refused,
    /** Takes every free byte, and each that is freed later, until it is disposed of. */
    fill() {
      if (refused) throw new Error(`No small file system could be mounted, so none was filled: ${refused}`);
      const ballast = Deno.openSync(`${path}/ballast`, { create: true, write: true });
      const takeAll = () => {
        try {
          while (true) ballast.writeSync(ZEROS);
        } catch (error) {
          if (!/No space left/.test(error.message)) throw error;
        }
      };
      takeAll();
      const timer = setInterval(takeAll, REFILL_MS);
      return {
        [Symbol.dispose]() {
          clearInterval(timer);
          ballast.close();
          rmSync(`${path}/ballast`);
        },
      };
    },
    [Symbol.dispose]: () => void (refused || asRoot("umount", "--lazy", path)),
  };
}

/** The complaint, if it failed. */
function asRoot(...command) {
  const [program, ...args] = process.getuid() === 0 ? command : ["sudo", "--non-interactive", ...command];
  const { status, error, stderr } = spawnSync(program, args, { encoding: "utf8" });
  return status === 0 ? undefined : error?.message ?? stderr.trim();
}
