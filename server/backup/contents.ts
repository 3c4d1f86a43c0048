import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { writeAll } from "../files/local_file.ts";
import { CONTENTS, Entry, tablePath } from "./manifest.ts";

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
type Digest = Omit<Entry, "path">;

export function fileBytes(path: string): AsyncIterable<Uint8Array> {
  return createReadStream(path, { highWaterMark: 1024 * 1024 });
}

/** A table's rows in COPY's text format. */
export function tableBytes(backup: string, table: string): AsyncIterable<Uint8Array> {
  // An error reaches the reader through the last stream.
  return pipeline(
    createReadStream(join(backup, tablePath(table))),
    createGunzip({ chunkSize: 256 * 1024 }),
    () => {},
  );
}

export async function fileSha256(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of fileBytes(path)) hash.update(chunk);
  return hash.digest("hex");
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
  using handle = await Deno.open(folder);
  await handle.sync();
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

export async function* readContents(backup: string): AsyncGenerator<Entry> {
  const input = createReadStream(join(backup, CONTENTS));
  try {
    for await (const line of createInterface({ input })) {
      const entry = Entry.safeParse(JSON.parse(line));
      if (!entry.success) {
        throw new Error(`${CONTENTS} in ${backup} has a line that names no file of a backup.`);
      }
      yield entry.data;
    }
  } finally {
    input.destroy();
  }
}
