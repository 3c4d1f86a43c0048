import { getMimeType } from "hono/utils/mime";
import { downloadResponse } from "../web/download.ts";
import { type ByteRange, byteRange } from "./byte_range.ts";
import type { FileStore, StoredBlob } from "./file_store.ts";
import { readLocal } from "./local_file.ts";

/** Should a browser ever show the file instead of saving it, it runs no script and loads nothing. */
const SANDBOX =
  "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

/** Answers a GET or HEAD with a stored file, or with the part of it that `Range` asks for. The caller checks access. */
export function fileResponse(
  store: FileStore,
  request: Request,
  file: StoredBlob & { name: string },
): Promise<Response> {
  return rangeResponse(request, { ...file, version: file.md5 }, (range) => store.read(file.key, range));
}

/** The same for a file outside the store. `version` changes whenever its bytes do. */
export async function pathResponse(
  request: Request,
  { path, name, version }: { path: string; name: string; version: string },
): Promise<Response> {
  const { size } = await Deno.stat(path);
  return await rangeResponse(request, { name, size, version }, (range) => readLocal(path, range));
}

async function rangeResponse(
  request: Request,
  { name, size, version }: { name: string; size: number; version: string },
  read: (range: ByteRange) => Promise<ReadableStream<Uint8Array>>,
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
  const body = request.method === "HEAD" ? null : await read({ start, end });
  return new Response(body, { status: range ? 206 : 200, headers });
}
