import { basename, join, normalize, resolve, sep } from "node:path";
import { type SkippedFolder, whySkipFolder } from "../../../contract/run_folder.ts";
import { fileFailure } from "../file_failure.ts";

export interface LocalFile {
  path: string;
  size: number;
}

export interface FoundFiles {
  files: LocalFile[];
  skipped: SkippedFolder[];
}

/** The given files and the files under the given folders, each once. Links are followed. */
export async function findFiles(paths: string[]): Promise<FoundFiles> {
  const found: FoundFiles = { files: [], skipped: [] };
  const seen = new Set<string>();

  async function visit(path: string, given: boolean): Promise<void> {
    // A dead link in a folder is kept: if it is named as reads, its sample must not go on without it.
    const info = await Deno.stat(path).catch(given ? fileFailure("read", path) : () => undefined);
    const name = basename(path).normalize("NFC");
    const identity = info ? await Deno.realPath(path) + (info.isDirectory ? "" : `/${name}`) : path;
    if (seen.has(identity)) return;
    if (!info?.isDirectory) {
      seen.add(identity);
      return void found.files.push({ path: slashed(path), size: info?.size ?? 0 });
    }
    const reason = !given && whySkipFolder(slashed(resolve(path)));
    if (reason) return void found.skipped.push({ path: slashed(path), reason });
    seen.add(identity);
    const entries = await Array.fromAsync(Deno.readDir(path)).catch(fileFailure("read", path));
    for (const entry of entries.map(({ name }) => name).sort()) await visit(join(path, entry), false);
  }

  for (const path of paths) await visit(normalize(path), true);
  return found;
}

function slashed(path: string): string {
  return path.replaceAll(sep, "/");
}
