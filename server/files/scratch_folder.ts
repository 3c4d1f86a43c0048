import { readdir, rm } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { unlessMissing } from "./local_file.ts";

export interface ScratchFolder extends AsyncDisposable {
  path: string;
}

const LOCK = ".lock";
const HOST = hostname().replace(/[^\w.-]/g, "_");
const NAME = /^([\w.-]+)_[\da-f-]{36}$/;
/** Not every shared file system shows one host's locks to another, so a holder also keeps its lock file's time fresh. */
const TOUCH_EVERY_MS = 10 * 60_000;
const SILENT_FOR_MS = 24 * 3600_000;

/** An empty folder that goes away with its scope. Until then a lock tells other processes that it is in use. */
export async function createScratch(root: string): Promise<ScratchFolder> {
  await Deno.mkdir(root, { recursive: true, mode: 0o700 });
  while (true) {
    await using stack = new AsyncDisposableStack();
    const path = join(root, `${HOST}_${crypto.randomUUID()}`);
    // A process that is clearing may have taken the new lock file for an abandoned one.
    if (!stack.use(await claim(path))) continue;
    await Deno.mkdir(path);
    const timer = setInterval(
      () => Deno.utime(path + LOCK, new Date(), new Date()).catch(() => {}),
      TOUCH_EVERY_MS,
    );
    Deno.unrefTimer(timer);
    stack.defer(() => clearInterval(timer));
    const held = stack.move();
    return { path, [Symbol.asyncDispose]: () => held.disposeAsync() };
  }
}

/** Removes what killed processes left: the system dropped their locks. Another host's must be a day old too. */
export async function clearAbandonedScratch(root: string): Promise<void> {
  const entries = await readdir(root).catch(unlessMissing) ?? [];
  for (const name of new Set(entries.map((name) => name.replace(/\.lock$/, "")))) {
    const [, host] = NAME.exec(name) ?? [];
    if (!host) continue;
    const path = join(root, name);
    if (host !== HOST) {
      const lock = await Deno.stat(path + LOCK).catch(unlessMissing);
      if (lock && Date.now() - Number(lock.mtime) < SILENT_FOR_MS) continue;
    }
    await (await claim(path))?.[Symbol.asyncDispose]();
  }
}

async function claim(path: string): Promise<AsyncDisposable | undefined> {
  const lock = await Deno.open(path + LOCK, { create: true, write: true });
  if (!await lock.tryLock(true) || (await lock.stat()).nlink === 0) return void lock.close();
  return {
    async [Symbol.asyncDispose]() {
      using _held = lock;
      await removeFolder(path);
      await rm(path + LOCK, { force: true });
    },
  };
}

export function removeFolder(path: string): Promise<void> {
  // A tool that is being stopped may still add a file.
  return rm(path, { recursive: true, force: true, maxRetries: 5 });
}
