import { chmod, mkdir, readdir, stat } from "node:fs/promises";

/** The folder holds patient data, so it is closed to other users. Once it is in use, its mode is the operator's. */
export async function makeDataFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true, mode: 0o700 });
  // Building a reference before the first start makes the folder as any other. It may be another user's, too.
  if ((await readdir(path)).join() !== "references") return;
  await chmod(path, (await stat(path)).mode & ~0o007).catch(() => {});
}
