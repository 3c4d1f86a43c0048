import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { clearAbandonedScratch, createScratch, type ScratchFolder } from "./scratch_folder.ts";

export interface StoredBlob {
  key: string;
  size: number;
  md5: string;
}

/** Files under generated keys. What a user calls a file is only a label in the database. */
export class FileStore {
  private constructor(private readonly root: string, private readonly scratchRoot: string) {}

  static async open(dataDir: string): Promise<FileStore> {
    const store = new FileStore(join(dataDir, "files"), join(dataDir, "scratch"));
    for (const folder of [store.root, store.scratchRoot]) await Deno.mkdir(folder, { recursive: true });
    return store;
  }

  path(key: string): string {
    return join(this.root, key.slice(0, 2), key);
  }

  /** The file on this machine's disk, for a tool or a reader that needs a path. */
  localPath(key: string): Promise<string> {
    return Promise.resolve(this.path(key));
  }

  /** The same with the name that messages give it. */
  async localFile({ key, name }: { key: string; name: string }): Promise<{ path: string; name: string }> {
    return { path: await this.localPath(key), name };
  }

  /** Takes in a file of the data folder, without copying it, and returns once it is safely on disk. */
  async add(source: string): Promise<StoredBlob> {
    const hash = createHash("md5");
    let size = 0;
    for await (const chunk of createReadStream(source, { highWaterMark: 1024 * 1024 })) {
      hash.update(chunk);
      size += chunk.length;
    }
    return { key: await this.link(source), size, md5: hash.digest("hex") };
  }

  /** A second key to a stored file. It takes no more room, and either can be removed without the other. */
  async share(blob: StoredBlob): Promise<StoredBlob> {
    return { ...blob, key: await this.link(this.path(blob.key)) };
  }

  private async link(source: string): Promise<string> {
    const key = crypto.randomUUID();
    const path = this.path(key);
    await Deno.mkdir(dirname(path), { recursive: true });
    await Deno.link(source, path).catch(() => Deno.copyFile(source, path));
    for (const written of [path, dirname(path)]) {
      using handle = await Deno.open(written);
      await handle.sync();
    }
    return key;
  }

  async addBytes(bytes: Uint8Array): Promise<StoredBlob> {
    await using folder = await this.scratch();
    const path = join(folder.path, "content");
    await Deno.writeFile(path, bytes);
    return await this.add(path);
  }

  async read(key: string): Promise<ReadableStream<Uint8Array<ArrayBuffer>>> {
    return (await Deno.open(this.path(key))).readable;
  }

  async remove(keys: string[]): Promise<void> {
    for (const key of keys) await rm(this.path(key), { force: true });
  }

  /** Runs the step that records new blobs in the database, and removes them if it fails. */
  async keepIf<T>(blobs: StoredBlob[], record: () => Promise<T>): Promise<T> {
    try {
      return await record();
    } catch (error) {
      await this.remove(blobs.map(({ key }) => key));
      throw error;
    }
  }

  /** An empty folder beside the store that goes away with its scope. */
  scratch(): Promise<ScratchFolder> {
    return createScratch(this.scratchRoot);
  }

  /** Removes the scratch folders of killed processes. */
  clearScratch(): Promise<void> {
    return clearAbandonedScratch(this.scratchRoot);
  }
}
