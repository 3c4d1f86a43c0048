import { rm } from "node:fs/promises";
import type { ByteRange } from "./byte_range.ts";
import type { Bytes } from "./store_backend.ts";

const CHUNK_BYTES = 512 * 1024;

/** A file or a part of it. A file that ends before the part does is an error. */
export async function readLocal(path: string, range?: ByteRange): Promise<ReadableStream<Bytes>> {
  const file = await Deno.open(path);
  const { start, end } = range ?? { start: 0, end: (await file.stat()).size };
  await file.seek(start, Deno.SeekMode.Start);
  let left = end - start;
  return new ReadableStream({
    async pull(controller) {
      const chunk = new Uint8Array(Math.min(CHUNK_BYTES, left));
      const count = left > 0 ? await file.read(chunk).catch(() => null) : null;
      if (count !== null) {
        left -= count;
        return controller.enqueue(chunk.subarray(0, count));
      }
      file[Symbol.dispose]();
      if (left > 0) throw new Error(`${path} cannot be read to its recorded length.`);
      controller.close();
    },
    cancel: () => file[Symbol.dispose](),
  });
}

export async function writeAll(file: Deno.FsFile, bytes: Uint8Array): Promise<void> {
  for (let done = 0; done < bytes.length;) done += await file.write(bytes.subarray(done));
}

/** Writes to `draft`, which becomes `path` once all of it is on disk. */
export async function writeWhole(
  path: string,
  draft: string,
  chunks: AsyncIterable<Uint8Array>,
): Promise<void> {
  try {
    using file = await Deno.open(draft, { create: true, write: true, truncate: true });
    for await (const chunk of chunks) await writeAll(file, chunk);
    await file.sync();
    await Deno.rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}

export async function syncToDisk(...paths: string[]): Promise<void> {
  for (const path of paths) {
    using handle = await Deno.open(path);
    await handle.sync();
  }
}

/** For `catch`: nothing in place of a file that is not there. */
export function unlessMissing(error: unknown): undefined {
  if (error instanceof Deno.errors.NotFound || (error as { code?: string }).code === "ENOENT") {
    return undefined;
  }
  throw error;
}
