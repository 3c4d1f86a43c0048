import { rm } from "node:fs/promises";

const PREFIX = ".building-";

export interface StagingFolder extends AsyncDisposable {
  path: string;
}

/**
 * A folder to fill and then rename into place; otherwise it goes away with its scope. The caller holds the
 * lock of `parent`, so any other staging folder there was left by a killed process, and is removed.
 */
export async function stagingFolder(parent: string): Promise<StagingFolder> {
  for await (const { name } of Deno.readDir(parent)) {
    if (name.startsWith(PREFIX)) await remove(`${parent}/${name}`);
  }
  const path = `${parent}/${PREFIX}${crypto.randomUUID()}`;
  await Deno.mkdir(path);
  return { path, [Symbol.asyncDispose]: () => remove(path) };
}

function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 3 });
}
