// Takes the place of server/web/bundle_assets.ts in the npm package.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { PROGRAM_FOLDER } from "../../server/program.ts";

export async function assetFiles(): Promise<Map<string, Uint8Array>> {
  const folder = join(PROGRAM_FOLDER, "dist/assets");
  const files = new Map<string, Uint8Array>();
  for (const name of (await readdir(folder)).sort()) files.set(name, await readFile(join(folder, name)));
  return files;
}
