import { getMimeType } from "hono/utils/mime";
import { downloadResponse } from "../web/download.ts";
import { type ByteRange, byteRange } from "./byte_range.ts";
import type { FileStore, StoredBlob } from "./file_store.ts";

const CHUNK_BYTES = 512 * 1024;

/** Should a browser ever show the file instead of saving it, it runs no script and loads nothing. */
const SANDBOX =
  "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

/** Answers a GET or HEAD with a stored file, or with the part of it that `Range` asks for. The caller checks access. */
export function fileResponse(
  store: FileStore,
  request: Request,
  file: StoredBlob & { name: string },
): Promise<Response> {
  return pathResponse(request, { ...file, path: store.path(file.key), version: file.md5 });
}

/** The same for a file outside the store. `version` changes whenever its bytes do. */
export async function pathResponse(
  request: Request,
  { path, name, size, version }: { path: string; name: string; size: number; version: string },
): Promise<Response> {
  const tag = `"${version}"`;
  // A download must not be resumed into another file's bytes.
  const unchanged = (request.headers.get("If-Range") ?? tag) === tag;
  const range = unchanged ? byteRange(request.headers.get("Range"), size) : undefined;
  if (range === "unsatisfiable") {
    const error = { code: "range", message: `${name} has only ${size} bytes.` };
    return Response.json({ error }, { status: 416, headers: { "Content-Range": `bytes */${size}` } });
  }

  const { start, end } = range ?? { start: 0, end: size };
  const { headers } = downloadResponse({
    body: "",
    contentType: getMimeType(name.toLowerCase()) ?? "application/octet-stream",
    filename: name,
    size: end - start,
  });
  headers.set("Accept-Ranges", "bytes");
  headers.set("ETag", tag);
  // Compression on the way would lose the length, and with it a download's progress.
  headers.set("Cache-Control", "no-store, no-transform");
  headers.set("Content-Security-Policy", SANDBOX);
  if (range) headers.set("Content-Range", `bytes ${start}-${end - 1}/${size}`);
  const body = request.method === "HEAD" ? null : await readRange(path, { start, end });
  return new Response(body, { status: range ? 206 : 200, headers });
}

async function readRange(path: string, { start, end }: ByteRange): Promise<ReadableStream<Uint8Array>> {
  const file = await Deno.open(path);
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
