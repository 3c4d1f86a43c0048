import { setTimeout as sleep } from "node:timers/promises";

const RETRY_MS = 100;

/** Waits for a folder's lock. The kernel holds it for an open file, so it ends with a killed process. */
export async function lockFolder(dir: string, onWait?: () => void): Promise<Disposable> {
  const file = await Deno.open(`${dir}/.lock`, { create: true, write: true });
  if (!await file.tryLock(true)) {
    onWait?.();
    // Polling, because each blocking wait would take a thread that the holder may need.
    while (!await file.tryLock(true)) await sleep(RETRY_MS);
  }
  return file;
}

export async function isFolderLocked(dir: string): Promise<boolean> {
  using file = await Deno.open(`${dir}/.lock`).catch(() => undefined);
  return file !== undefined && !await file.tryLock(false);
}
