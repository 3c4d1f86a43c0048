import { createHash } from "node:crypto";
import { existsSync, globSync } from "node:fs";
import { cp, mkdir, rename, rm } from "node:fs/promises";
import { resolve } from "node:path";
import { lockFolder } from "../../genomics/reference/lock_folder.ts";

const ROOT = `${import.meta.dirname}/../..`;
const CACHE = `${ROOT}/node_modules/.cache`;

/** All that a reference, or the files that it is built from, can depend on. */
export const GENOMICS = ["genomics/**/*.ts", "contract/*.ts"];

export interface CachedFolder {
  name: string;
  /** Patterns of the files that its content depends on. */
  sources: string[];
  make(folder: string): Promise<unknown>;
}

const digests = new Map<string[], string>();

/** Copies to `target` a folder that takes seconds to make. It is made again whenever a source has changed. */
export async function copyCached({ name, sources, make }: CachedFolder, target: string): Promise<void> {
  const home = `${CACHE}/${name}`;
  const folder = `${home}/${digestOf(sources)}`;
  await mkdir(home, { recursive: true });
  using _lock = await lockFolder(home);
  if (!existsSync(folder)) {
    for (const outdated of globSync(`${home}/*`)) await rm(outdated, { recursive: true });
    const draft = await Deno.makeTempDir({ dir: home });
    await make(draft);
    await rename(draft, folder);
  }
  await cp(folder, target, { recursive: true });
}

function digestOf(sources: string[]): string {
  if (!digests.has(sources)) {
    const hash = createHash("md5");
    for (const file of globSync([...sources, "package.json"], { cwd: ROOT }).sort()) {
      if (!file.endsWith("_test.ts")) hash.update(Deno.readFileSync(resolve(ROOT, file)));
    }
    digests.set(sources, hash.digest("hex"));
  }
  return digests.get(sources)!;
}
