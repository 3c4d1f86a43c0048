import { readdir, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ByteRange } from "./byte_range.ts";
import { type Digest, RunningDigest } from "./digest.ts";
import { diskSpace } from "./disk_space.ts";
import { inBlocks } from "./in_blocks.ts";
import { readLocal, syncToDisk, unlessMissing, writeAll, writeWhole } from "./local_file.ts";
import { diskFull, MissingFile, StorageError } from "./storage_error.ts";
import type { Bytes, PartialFile, StoreBackend } from "./store_backend.ts";

const BLOCK_BYTES = 1024 * 1024;
/** A crash costs a client that sends all in one request at most so much. */
const SAVE_EVERY_BYTES = 64 * 1024 * 1024;
const FLUSH_EVERY_BYTES = 7 * 1024 * 1024;
const LOCK_WAIT_MS = 10_000;

/** Files in `files/` of the data folder. Unfinished ones are in `uploads/`. */
export class FolderBackend implements StoreBackend {
  readonly description: string;
  readonly #files: string;
  readonly #uploads: string;

  constructor(dataDir: string) {
    this.#files = join(dataDir, "files");
    this.#uploads = join(dataDir, "uploads");
    this.description = `the folder ${this.#files}`;
  }

  async prepare(): Promise<void> {
    for (const folder of [this.#files, this.#uploads]) await Deno.mkdir(folder, { recursive: true });
  }

  path(key: string): string {
    return join(this.#files, key.slice(0, 2), key);
  }

  async put(key: string, path: string): Promise<Digest> {
    await this.#place(key, (target) => linkOrCopy(path, target, join(this.#uploads, key)));
    return await new RunningDigest().end(await this.read(key));
  }

  write(key: string, chunks: AsyncIterable<Uint8Array>): Promise<void> {
    return this.#place(key, (target) => writeWhole(target, join(this.#uploads, key), chunks));
  }

  copy(from: string, to: string): Promise<void> {
    return this.#place(to, (target) => linkOrCopy(this.path(from), target, join(this.#uploads, to)));
  }

  async #place(key: string, make: (target: string) => Promise<void>): Promise<void> {
    const target = this.path(key);
    await Deno.mkdir(dirname(target), { recursive: true });
    await make(target);
    await syncToDisk(target, dirname(target), this.#files);
  }

  async read(key: string, range?: ByteRange): Promise<ReadableStream<Bytes>> {
    const stream = await readLocal(this.path(key), range).catch(unlessMissing);
    if (!stream) throw new MissingFile(key);
    return stream;
  }

  async stat(key: string): Promise<{ size: number } | undefined> {
    const found = await Deno.stat(this.path(key)).catch(unlessMissing);
    return found && { size: found.size };
  }

  async *list(): AsyncIterable<{ key: string; size: number }> {
    for (const folder of await readdir(this.#files, { withFileTypes: true }).catch(unlessMissing) ?? []) {
      if (!folder.isDirectory() || folder.name.length > 2) continue;
      for (const key of await readdir(join(this.#files, folder.name))) {
        const found = await this.stat(key);
        if (found) yield { key, ...found };
      }
    }
  }

  async remove(key: string): Promise<void> {
    for (const path of [join(this.#uploads, key), this.path(key)]) await rm(path, { force: true });
  }

  async copyTo(key: string, path: string): Promise<void> {
    if (!await this.stat(key)) throw new MissingFile(key);
    await linkOrCopy(this.path(key), path, `${path}.${crypto.randomUUID()}`);
  }

  async check(bytes = 0): Promise<void> {
    const { free } = await diskSpace(this.#files).catch((cause) => {
      throw new StorageError("storage_unavailable", "The server cannot reach its folder of files.", {
        cause,
      });
    });
    if (free < bytes) throw diskFull();
  }

  async append(partial: PartialFile, chunks: AsyncIterable<Uint8Array>): Promise<void> {
    let { received } = partial.progress;
    using file = await this.#openPartial(partial);
    await file.seek(received, Deno.SeekMode.Start);
    // The disk works while more arrives, so the answer waits only for the last few blocks.
    let [flushing, flushedTo] = [Promise.resolve(), received];
    const save = async (): Promise<void> => {
      await flushing;
      await file.syncData();
      await partial.save({ received });
    };
    await inBlocks(chunks, BLOCK_BYTES, async (block) => {
      await writeAll(file, block);
      received += block.length;
      if (received - partial.progress.received >= SAVE_EVERY_BYTES) await save();
      if (received - flushedTo < FLUSH_EVERY_BYTES) return;
      // Through a handle of its own: operations on one wait for each other.
      [flushing, flushedTo] = [flushing.then(() => syncToDisk(join(this.#uploads, partial.key))), received];
      flushing.catch(() => {});
    });
    await save();
  }

  async seal(partial: PartialFile): Promise<void> {
    if (await this.stat(partial.key)) return;
    using _locked = await this.#openPartial(partial);
    await this.#place(partial.key, (target) => Deno.rename(join(this.#uploads, partial.key), target));
  }

  /** The lock keeps out a writer that has lost its turn and does not know it yet. */
  async #openPartial(partial: PartialFile): Promise<Deno.FsFile> {
    const { key, progress: { received } } = partial;
    const file = await Deno.open(join(this.#uploads, key), { write: true, create: received === 0 })
      .catch(unlessMissing);
    if (!file) throw new MissingFile(key);
    try {
      for (const start = Date.now(); !await file.tryLock(true); await sleep(100)) {
        if (Date.now() - start < LOCK_WAIT_MS) continue;
        throw new StorageError(
          "storage_unavailable",
          "A server that does not answer holds this upload's file.",
        );
      }
      await partial.save({});
      if ((await file.stat()).size < received) throw new MissingFile(key);
      if (received === 0) await syncToDisk(this.#uploads);
      return file;
    } catch (error) {
      file.close();
      throw error;
    }
  }
}

function linkOrCopy(source: string, target: string, draft: string): Promise<void> {
  return Deno.link(source, target).catch(async () => writeWhole(target, draft, await readLocal(source)));
}
