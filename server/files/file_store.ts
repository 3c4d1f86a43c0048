import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { Db } from "../db/database.ts";
import { log } from "../log.ts";
import type { Settings } from "../settings.ts";
import type { ByteRange } from "./byte_range.ts";
import { type Digest, RunningDigest } from "./digest.ts";
import { FileCache } from "./file_cache.ts";
import { FolderBackend } from "./folder_backend.ts";
import * as ledger from "./key_ledger.ts";
import { unlessMissing } from "./local_file.ts";
import { S3Backend } from "./s3_backend.ts";
import { S3Client } from "./s3_client.ts";
import { clearAbandonedScratch, createScratch, removeFolder, type ScratchFolder } from "./scratch_folder.ts";
import type { Bytes, StoreBackend } from "./store_backend.ts";

export interface StoredBlob extends Digest {
  key: string;
}

/** A file that has arrived: on this machine's disk, or in the store already. */
export type Arrived = { path: string; blob?: undefined } | { path?: undefined; blob: StoredBlob };

const REMOVALS_AT_ONCE = 16;

/**
 * Files under generated keys, in a folder or on S3. What a user calls a file is only a label in the database.
 * Adding and removing use the database, so neither may be called inside a transaction.
 */
export class FileStore {
  readonly backend: StoreBackend;
  readonly #cache?: FileCache;
  readonly #scratchDir: string;

  /** Creates nothing. */
  constructor({ dataDir, store }: Settings, private readonly db: Db) {
    this.backend = store.s3 ? new S3Backend(new S3Client(store.s3)) : new FolderBackend(dataDir);
    this.#cache = store.s3 && new FileCache(join(dataDir, "cache"), this.backend, store.cacheBytes);
    this.#scratchDir = store.scratchDir;
  }

  static async open(settings: Settings, db: Db): Promise<FileStore> {
    const store = new FileStore(settings, db);
    await Deno.mkdir(store.#scratchDir, { recursive: true, mode: 0o700 });
    if (store.backend instanceof FolderBackend) await store.backend.prepare();
    return store;
  }

  get description(): string {
    return this.backend.description;
  }

  /** Where a folder store has the file. */
  path(key: string): string {
    if (this.backend instanceof FolderBackend) return this.backend.path(key);
    throw new Error("A file in an object store has no path of its own.");
  }

  /** The file on this machine's disk, for a tool or a reader that needs a path. It must not be changed. */
  async localPath(key: string): Promise<string> {
    return await this.#cache?.path(key) ?? this.path(key);
  }

  /** The same with the name that messages give it. */
  async localFile({ key, name }: { key: string; name: string }): Promise<{ path: string; name: string }> {
    return { path: await this.localPath(key), name };
  }

  /** The local paths that `work` asks for stay good until it ends. Elsewhere they are good for ten minutes. */
  holdingFiles<T>(work: () => Promise<T>): Promise<T> {
    return this.#cache?.holding(work) ?? work();
  }

  /** Puts the file, whole, at a path that has none yet. It may be a hard link, so it must not be changed. */
  async copyTo(key: string, path: string): Promise<void> {
    if (!existsSync(path)) await this.backend.copyTo(key, path);
  }

  /** Takes in a local file, and returns once it is safely stored. Unless a row names it within a day, it goes again. */
  async add(source: string): Promise<StoredBlob> {
    const key = await ledger.newKey(this.db);
    return { key, ...await this.keepIf([{ key }], () => this.backend.put(key, source)) };
  }

  async addBytes(bytes: Uint8Array): Promise<StoredBlob> {
    const blob = { key: await ledger.newKey(this.db), ...await new RunningDigest().end([bytes]) };
    await this.keepIf([blob], () => this.backend.write(blob.key, ReadableStream.from([bytes]), blob.size));
    return blob;
  }

  /** A second key to a stored file. Either can be removed without the other. */
  async share(blob: StoredBlob): Promise<StoredBlob> {
    const key = await ledger.newKey(this.db);
    await this.keepIf([{ key }], () => this.backend.copy(blob.key, key, blob.size));
    return { ...blob, key };
  }

  /** Stores a file under a key that it had before, or nothing if its bytes are not the expected ones. */
  async write(key: string, chunks: AsyncIterable<Uint8Array>, expected: Digest): Promise<void> {
    if (!/^[\w-]{2,}$/.test(key)) throw new Error(`${key} is not the key of a stored file.`);
    async function* verified(): AsyncIterable<Uint8Array> {
      const digest = new RunningDigest();
      yield* digest.watch(chunks);
      const { size, md5 } = await digest.end();
      if (size === expected.size && md5 === expected.md5) return;
      throw new Error(
        `The file ${key} is damaged: it has ${size} bytes and MD5 ${md5}, not ${expected.size} and ${expected.md5}.`,
      );
    }
    await this.backend.write(key, verified(), expected.size);
  }

  /** Straight from the store, past the cache. */
  read(key: string, range?: ByteRange): Promise<ReadableStream<Bytes>> {
    return this.backend.read(key, range);
  }

  stat(key: string): Promise<{ size: number } | undefined> {
    return this.backend.stat(key);
  }

  list(): AsyncIterable<{ key: string; size: number }> {
    return this.backend.list();
  }

  /** Throws if the store cannot be reached, or is known to lack room for so many bytes. Cheap. */
  check(bytes?: number): Promise<void> {
    return this.backend.check(bytes);
  }

  /** Removes those of the files that no row names. What a backup or an absent store holds up, `tidy` removes later. */
  async remove(keys: string[]): Promise<void> {
    if (keys.length === 0) return;
    const doomed = await ledger.doomUnnamed(this.db, keys);
    await this.#cache?.forget(doomed);
    if (doomed.length === 0 || await ledger.removalsAreHeld(this.db)) return;
    for (let at = 0; at < doomed.length; at += REMOVALS_AT_ONCE) {
      const batch = doomed.slice(at, at + REMOVALS_AT_ONCE);
      const results = await Promise.allSettled(batch.map((key) => this.backend.remove(key)));
      const gone = batch.filter((_, index) => results[index].status === "fulfilled");
      // Otherwise they stay due, and are removed again.
      await ledger.settle(this.db, gone).catch(() => {});
      const failure = results.find((result) => result.status === "rejected");
      if (failure) log.warn("Files could not be removed. It will be tried again.", { error: failure.reason });
      // The store is away. A file that alone cannot go must not keep the erased files behind it.
      if (gone.length === 0) return;
    }
  }

  /** Runs the step that records new blobs in the database. If it fails, those that it did not record go. */
  async keepIf<T>(blobs: { key: string }[], record: () => Promise<T>): Promise<T> {
    try {
      return await record();
    } catch (error) {
      // Without the database they go when they fall due.
      await this.remove(blobs.map(({ key }) => key)).catch(() => {});
      throw error;
    }
  }

  /** Until this is disposed of, no process removes a file. Take it before the snapshot whose files are to be read. */
  holdRemovals(): Promise<AsyncDisposable> {
    return ledger.holdRemovals(this.db);
  }

  /** Removes killed processes' scratch, cached copies that are erased or too many, and files that no row names. */
  async tidy(): Promise<void> {
    await clearAbandonedScratch(this.#scratchDir);
    const due = await ledger.dueKeys(this.db);
    await this.#cache?.forget(await ledger.whichAreDoomed(this.db, await this.#cache.keys()));
    await this.#cache?.trim();
    await this.remove(due);
  }

  /** An empty folder that goes away with its scope. */
  scratch(): Promise<ScratchFolder> {
    return createScratch(this.#scratchDir);
  }

  /** A scratch folder that outlives this process, until it is removed by its name. */
  async keptFolder(name: string): Promise<string> {
    const path = join(this.#scratchDir, "kept", name);
    await Deno.mkdir(path, { recursive: true });
    return path;
  }

  async keptFolders(): Promise<string[]> {
    return await readdir(join(this.#scratchDir, "kept")).catch(unlessMissing) ?? [];
  }

  removeKeptFolder(name: string): Promise<void> {
    return removeFolder(join(this.#scratchDir, "kept", name));
  }
}
