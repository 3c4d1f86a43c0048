import { basename, join } from "node:path";
import { fileFailure } from "../file_failure.ts";

export interface LocalFile {
  path: string;
  /** The path as the server would spell it, which `groupFiles` goes by. */
  name: string;
  filename: string;
  size: number;
}

/** The given files and all files under the given folders, each once. Links are followed. */
export async function findFiles(paths: string[]): Promise<LocalFile[]> {
  const files: LocalFile[] = [];
  const seen = new Set<string>();

  async function visit(path: string, given: boolean): Promise<void> {
    const name = path.normalize("NFC");
    const filename = basename(name);
    // A dead link in a folder is kept: if it is named as reads, its sample must not go on without it.
    const info = await Deno.stat(path).catch(given ? fileFailure("read", path) : () => undefined);
    const identity = info ? await Deno.realPath(path) + (info.isDirectory ? "" : `/${filename}`) : path;
    if (seen.has(identity)) return;
    seen.add(identity);
    if (!info?.isDirectory) return void files.push({ path, name, filename, size: info?.size ?? 0 });
    if (!given && filename.startsWith(".")) return;
    const entries = await Array.fromAsync(Deno.readDir(path)).catch(fileFailure("read", path));
    for (const entry of entries.map(({ name }) => name).sort()) await visit(join(path, entry), false);
  }

  for (const path of paths) await visit(path, true);
  return files;
}
