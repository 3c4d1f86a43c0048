import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";

export interface ScratchFolder extends AsyncDisposable {
  path: string;
}

const LOCK = ".lock";

/** An empty folder that goes away with its scope. Until then a lock tells other processes that it is in use. */
export async function createScratch(root: string): Promise<ScratchFolder> {
  const path = join(root, crypto.randomUUID());
  const scratch = (await claim(path))!;
  await Deno.mkdir(path);
  return scratch;
}

/** Removes what killed processes left: the system dropped their locks. */
export async function clearAbandonedScratch(root: string): Promise<void> {
  for (const name of new Set((await readdir(root)).map((name) => name.replace(LOCK, "")))) {
    await (await claim(join(root, name)))?.[Symbol.asyncDispose]();
  }
}

async function claim(path: string): Promise<ScratchFolder | undefined> {
  const lock = await Deno.open(path + LOCK, { create: true, write: true });
  if (!await lock.tryLock(true)) return void lock.close();
  return {
    path,
    async [Symbol.asyncDispose]() {
      using _held = lock;
      // A tool that is being stopped may still add a file.
      await rm(path, { recursive: true, force: true, maxRetries: 5 });
      await rm(path + LOCK, { force: true });
    },
  };
}
