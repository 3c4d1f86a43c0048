import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { dirname, join } from "node:path";
import { fileDigest } from "../../genomics/reference/file_digest.ts";
import { syncToDisk, writeAll } from "../files/local_file.ts";
import type { Entry } from "./manifest.ts";

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
type Digest = Omit<Entry, "path">;

export function fileBytes(path: string): AsyncIterable<Uint8Array> {
  return createReadStream(path, { highWaterMark: 1024 * 1024 });
}

export function fileSha256(path: string): Promise<string> {
  return fileDigest("sha256", [path]);
}

/** Writes a new file that only its owner can read, and returns once it is on disk. */
export async function writePrivate(path: string, bytes: Bytes): Promise<Digest> {
  await Deno.mkdir(dirname(path), { recursive: true, mode: 0o700 });
  using file = await Deno.open(path, { createNew: true, write: true, mode: 0o600 });
  const [sha256, md5] = [createHash("sha256"), createHash("md5")];
  let size = 0;
  for await (const chunk of bytes) {
    sha256.update(chunk);
    md5.update(chunk);
    size += chunk.length;
    await writeAll(file, chunk);
  }
  await file.sync();
  return { size, sha256: sha256.digest("hex"), md5: md5.digest("hex") };
}

/** Gives a file a second name, unless the file system cannot. */
export async function tryLink(existing: string, path: string): Promise<boolean> {
  await Deno.mkdir(dirname(path), { recursive: true, mode: 0o700 });
  return await Deno.link(existing, path).then(() => true, () => false);
}

/** Puts the names in a folder on disk, and with `deep` those of the folders in it. */
export async function syncFolder(folder: string, deep = false): Promise<void> {
  for await (const { name, isDirectory } of deep ? Deno.readDir(folder) : []) {
    if (isDirectory) await syncFolder(join(folder, name), true);
  }
  await syncToDisk(folder);
}

/** The paths of the files under a folder, in order, through links and without hidden ones. */
export async function* filesUnder(root: string, folder = ""): AsyncGenerator<string> {
  const names = (await Array.fromAsync(Deno.readDir(join(root, folder)))).map(({ name }) => name);
  for (const name of names.filter((name) => !name.startsWith(".")).sort()) {
    const path = folder ? `${folder}/${name}` : name;
    if ((await Deno.stat(join(root, path))).isDirectory) yield* filesUnder(root, path);
    else yield path;
  }
}
