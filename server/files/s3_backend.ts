import type { ByteRange } from "./byte_range.ts";
import { type Digest, RunningDigest } from "./digest.ts";
import { inBlocks } from "./in_blocks.ts";
import { readLocal, writeWhole } from "./local_file.ts";
import { NoSuchObject, type S3Client, unlessGone, xmlText } from "./s3_client.ts";
import { LONG_WORK_MS, Multipart, type Part, partBytes } from "./s3_multipart.ts";
import { readObject } from "./s3_read.ts";
import { MissingFile, StorageError } from "./storage_error.ts";
import type { Bytes, PartialFile, StoreBackend } from "./store_backend.ts";

/** S3 copies at most 5 GB in one request. */
const COPY_PART_BYTES = 1024 ** 3;
const CHECK_MS = 5000;

/** Objects under `files/` of a bucket's prefix. `uploads/` has the odd ends of resumable uploads. */
export class S3Backend implements StoreBackend {
  readonly description: string;
  readonly #files: string;
  readonly #tails: string;

  constructor(private readonly client: S3Client, private readonly copyPartBytes = COPY_PART_BYTES) {
    const { prefix } = client.settings;
    this.#files = `${prefix}files/`;
    this.#tails = `${prefix}uploads/`;
    this.description = `the object store ${client.bucketUrl}/${prefix}`;
  }

  async put(key: string, path: string): Promise<Digest> {
    const digest = new RunningDigest();
    const chunks = async function* (): AsyncIterable<Uint8Array> {
      yield* digest.watch(await readLocal(path));
    };
    await this.write(key, chunks(), (await Deno.stat(path)).size);
    return await digest.end();
  }

  async write(key: string, chunks: AsyncIterable<Uint8Array>, size: number): Promise<void> {
    if (size <= partBytes(size)) {
      const body = await new Blob(await Array.fromAsync(chunks) as Bytes[]).bytes();
      return void await this.client.call({ method: "PUT", object: this.#files + key, body });
    }
    await this.#inParts(key, size, (multipart, parts) =>
      inBlocks(chunks, partBytes(size), async (block) => {
        parts.push(await multipart.send(parts.length + 1, block));
      }));
  }

  async copy(from: string, to: string, size: number): Promise<void> {
    const headers = { "x-amz-copy-source": `/${this.client.settings.bucket}/${this.#files}${from}` };
    if (size <= this.copyPartBytes) {
      await this.client.call({ method: "PUT", object: this.#files + to, headers, timeoutMs: LONG_WORK_MS })
        .catch(missing(from));
      return await this.#confirm(to, size);
    }
    await this.#inParts(to, size, async (multipart, parts) => {
      for (let start = 0; start < size; start += this.copyPartBytes) {
        const range = `bytes=${start}-${Math.min(size, start + this.copyPartBytes) - 1}`;
        parts.push(await multipart.copy(parts.length + 1, { ...headers, "x-amz-copy-source-range": range }));
      }
    }).catch(missing(from));
  }

  async #inParts(
    key: string,
    size: number,
    fill: (multipart: Multipart, parts: Part[]) => Promise<void>,
  ): Promise<void> {
    const multipart = await Multipart.begin(this.client, this.#files + key);
    const parts: Part[] = [];
    try {
      await fill(multipart, parts);
      await multipart.complete(parts);
    } catch (error) {
      // Failing this, they go when the key is removed.
      await multipart.abort().catch(() => {});
      throw error;
    }
    await this.#confirm(key, size);
  }

  async #confirm(key: string, size: number): Promise<void> {
    if ((await this.stat(key))?.size === size) return;
    throw new StorageError("storage_unavailable", "The object store did not keep a file whole. Try again.");
  }

  read(key: string, range?: ByteRange): Promise<ReadableStream<Bytes>> {
    return readObject(this.client, this.#files + key, range).catch(missing(key));
  }

  async stat(key: string): Promise<{ size: number } | undefined> {
    const found = await this.client.call({ method: "HEAD", object: this.#files + key }).catch(unlessGone);
    return found && { size: Number(found.headers.get("Content-Length")) };
  }

  async *list(): AsyncIterable<{ key: string; size: number }> {
    for await (const { object, size } of this.#objects(this.#files)) {
      if (!object.endsWith("/")) yield { key: object.slice(this.#files.length), size };
    }
  }

  async *#objects(prefix: string): AsyncIterable<{ object: string; size: number }> {
    const listing = this.client.pages({ query: { "list-type": "2", prefix } }, "Contents", (xml) => ({
      "continuation-token": xmlText(xml, "NextContinuationToken"),
    }));
    for await (const entry of listing) {
      yield { object: xmlText(entry, "Key"), size: Number(xmlText(entry, "Size")) };
    }
  }

  async remove(key: string): Promise<void> {
    await Multipart.abortAll(this.client, this.#files + key);
    await this.#removeTails(key);
    await this.#delete(this.#files + key);
  }

  async #removeTails(key: string): Promise<void> {
    for (const { object } of await Array.fromAsync(this.#objects(`${this.#tails}${key}.`))) {
      await this.#delete(object);
    }
  }

  async #delete(object: string): Promise<void> {
    await this.client.call({ method: "DELETE", object }).catch(unlessGone);
  }

  async copyTo(key: string, path: string): Promise<void> {
    const chunks = await this.read(key);
    try {
      await writeWhole(path, `${path}.${crypto.randomUUID()}`, chunks);
    } finally {
      await chunks.cancel().catch(() => {});
    }
  }

  async check(): Promise<void> {
    const query = { "list-type": "2", "max-keys": "1", prefix: this.#files };
    await this.client.call({ method: "GET", query, timeoutMs: CHECK_MS, retryDelaysMs: [0] });
  }

  async append(partial: PartialFile, chunks: AsyncIterable<Uint8Array>): Promise<void> {
    const { client } = this;
    const { key, size, progress: { tail, multipartId } } = partial;
    const blockBytes = partBytes(size);
    const multipart = multipartId
      ? new Multipart(client, this.#files + key, multipartId)
      : await Multipart.begin(client, this.#files + key);
    if (!multipartId) await partial.save({ multipartId: multipart.id });
    const tailBytes = partial.progress.received % blockBytes;
    let received = partial.progress.received - tailBytes;
    async function* afterTail(): AsyncIterable<Uint8Array> {
      if (tail) yield* await readObject(client, tail, { start: 0, end: tailBytes });
      yield* chunks;
    }

    await inBlocks(afterTail(), blockBytes, async (block) => {
      const { lastPart = 0, voidParts = [], tail: earlierTail } = partial.progress;
      received += block.length;
      if (block.length === blockBytes || received === size) {
        const number = lastPart + 1;
        await partial.save({
          lastPart: number,
          voidParts: [...voidParts, number],
        });
        await multipart.send(number, block);
        await partial.save({ received, voidParts, tail: undefined });
      } else {
        const object = `${this.#tails}${key}.${crypto.randomUUID()}`;
        await client.call({ method: "PUT", object, body: block });
        await partial.save({ received, tail: object });
      }
      if (earlierTail) await this.#delete(earlierTail);
    }).catch(missing(key));
  }

  async seal({ key, size, progress: { multipartId, voidParts = [] } }: PartialFile): Promise<void> {
    if (size === 0) return await this.write(key, ReadableStream.from([]), 0);
    if (!await this.stat(key)) {
      const multipart = new Multipart(this.client, this.#files + key, multipartId!);
      const parts = (await multipart.parts().catch(missing(key))).filter(({ number }) =>
        !voidParts.includes(number)
      );
      if (parts.reduce((sum, part) => sum + part.size, 0) !== size) throw new MissingFile(key);
      await multipart.complete(parts);
    }
    await this.#confirm(key, size);
    await this.#removeTails(key);
  }
}

function missing(key: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof NoSuchObject ? new MissingFile(key) : error;
  };
}
