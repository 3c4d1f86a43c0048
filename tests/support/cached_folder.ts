import { createHash } from "node:crypto";
import { existsSync, globSync } from "node:fs";
import { cp, rename, rm } from "node:fs/promises";

const ROOT = `${import.meta.dirname}/../..`;
const CACHE = `${ROOT}/node_modules/.cache`;

/**
 * Copies to `target` a folder that takes seconds to make. It is made again whenever one of the files that
 * `sources` matches has changed.
 */
export async function copyCached(
  { name, sources, make }: { name: string; sources: string[]; make: (folder: string) => Promise<unknown> },
  target: string,
): Promise<void> {
  const hash = createHash("md5");
  for (const file of globSync([...sources, "package.json"], { cwd: ROOT }).sort()) {
    if (!file.endsWith("_test.ts")) hash.update(Deno.readFileSync(`${ROOT}/${file}`));
  }
  const folder = `${CACHE}/${name}-${hash.digest("hex")}`;
  if (!existsSync(folder)) {
    await Deno.mkdir(CACHE, { recursive: true });
    const outdated = globSync(`${CACHE}/${name}-*`).filter((path) => path !== folder);
    for (const path of outdated) await rm(path, { recursive: true, force: true });
    const draft = await Deno.makeTempDir({ dir: CACHE });
    await make(draft);
    // Another test may have been quicker.
    await rename(draft, folder).catch(() => rm(draft, { recursive: true }));
  }
  await cp(folder, target, { recursive: true });
}
