import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { InputError } from "./input_error.ts";
import type { InputFile } from "./input_file.ts";
import { UnpackGuard } from "./unpack_guard.ts";

export type Compression = "none" | "gzip" | "bgzip";

const CHUNK_BYTES = 256 * 1024;
const BGZIP_END_MARKER = "1f8b08040000000000ff0600424302001b0003000000000000000000";
const OTHER_COMPRESSION: Record<string, string> = {
  "425a68": "bzip2",
  "fd377a585a00": "xz",
  "28b52ffd": "zstd",
  "504b0304": "zip",
};

/** Decides from the bytes, never the extension. Refuses a bgzip file that lacks its end marker. */
export async function detectCompression(file: InputFile): Promise<Compression> {
  using handle = await open(file);
  const head = await readHex(handle, 18);
  for (const [magic, kind] of Object.entries(OTHER_COMPRESSION)) {
    if (head.startsWith(magic)) {
      throw new InputError(`${file.name} is a ${kind} file. Unpack it, or compress it with gzip.`);
    }
  }
  if (!head.startsWith("1f8b")) return "none";
  if (!head.startsWith("1f8b0804") || head.slice(24, 28) !== "4243") return "gzip";

  // A bgzip file cut at a block boundary is valid gzip, so only the end marker tells.
  const markerBytes = BGZIP_END_MARKER.length / 2;
  await handle.seek(Math.max(0, (await handle.stat()).size - markerBytes), Deno.SeekMode.Start);
  if (await readHex(handle, markerBytes) !== BGZIP_END_MARKER) {
    throw new InputError(`${file.name} is truncated: its bgzip end marker is missing. Copy the file again.`);
  }
  return "bgzip";
}

/** Streams a file's content, decompressed. Every gzip member is read. */
export async function* readBytes(file: InputFile): AsyncGenerator<Uint8Array> {
  const compression = await detectCompression(file);
  const source = createReadStream(file.path, { highWaterMark: CHUNK_BYTES });
  const gunzip = compression === "none" ? undefined : createGunzip({ chunkSize: CHUNK_BYTES });
  const guard = new UnpackGuard(file.name);
  try {
    for await (const chunk of gunzip ? pipeline(source, gunzip, () => {}) : source) {
      guard.check(chunk, gunzip?.bytesWritten);
      yield chunk;
    }
    if (gunzip) await requirePaddingOnly(file, gunzip.bytesWritten);
  } catch (error) {
    const code = (error as { code?: string }).code;
    if (!code?.startsWith("Z_")) throw error;
    const cause = code === "Z_BUF_ERROR"
      ? "is truncated: its compressed data ends early"
      : "is damaged: its compressed data cannot be unpacked";
    throw new InputError(`${file.name} ${cause}. Copy the file again.`);
  } finally {
    source.destroy();
  }
}

/** zlib takes a zero byte after a member for the end, which would hide all that follows a hole in a failed copy. */
async function requirePaddingOnly(file: InputFile, start: number): Promise<void> {
  for await (const chunk of createReadStream(file.path, { start, highWaterMark: CHUNK_BYTES })) {
    if ((chunk as Uint8Array).some((byte) => byte !== 0)) {
      throw new InputError(`${file.name} is damaged: its compressed data has a gap. Copy the file again.`);
    }
  }
}

async function open(file: InputFile): Promise<Deno.FsFile> {
  try {
    if ((await Deno.stat(file.path)).isDirectory) {
      throw new InputError(`${file.name} is a folder, not a file.`);
    }
    return await Deno.open(file.path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) throw new InputError(`${file.name} does not exist.`);
    if (error instanceof Deno.errors.PermissionDenied) {
      throw new InputError(`${file.name} cannot be read: permission denied.`);
    }
    throw error;
  }
}

async function readHex(handle: Deno.FsFile, length: number): Promise<string> {
  const bytes = new Uint8Array(length);
  return bytes.subarray(0, await handle.read(bytes) ?? 0).toHex();
}
