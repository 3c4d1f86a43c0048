import { Buffer } from "node:buffer";
import { crc32, inflateRawSync } from "node:zlib";
import { InputError } from "../input_error.ts";
import { TABLE_LIMITS } from "./table.ts";

const STORED = 0;
const IN_EXTENSION = 0xffffffff;

interface Entry {
  method: number;
  checksum: number;
  packedBytes: number;
  offset: number;
}

export function damagedWorkbook(fileName: string): InputError {
  return new InputError(`${fileName} is damaged or cut short. Save the workbook again.`);
}

/**
 * Gives a function that unpacks one part of an archive as text. fflate would trust the sizes that the archive
 * declares and skip its checksums; here the output itself is limited, over all parts together.
 */
export function openZip(bytes: Uint8Array, fileName: string): (path: string) => string | undefined {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  let room: number = TABLE_LIMITS.unpackedBytes;

  function guarded<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      if ((error as { code?: string }).code !== "ERR_BUFFER_TOO_LARGE") throw damagedWorkbook(fileName);
      throw new InputError(
        `${fileName} unpacks to over ${TABLE_LIMITS.unpackedBytes / 2 ** 20} MB. ` +
          "Copy the list alone into a new workbook.",
      );
    }
  }

  function unpack({ method, checksum, packedBytes, offset }: Entry): string {
    const start = offset + 30 + zip.readUInt16LE(offset + 26) + zip.readUInt16LE(offset + 28);
    const packed = zip.subarray(start, start + packedBytes);
    const part = method === STORED ? packed : inflateRawSync(packed, { maxOutputLength: Math.max(1, room) });
    room -= part.length;
    if (crc32(part) !== checksum) throw new Error("The checksum differs.");
    return new TextDecoder().decode(part);
  }

  const entries = guarded(() => readDirectory(zip));
  return (path) => {
    const entry = entries.get(path.toLowerCase());
    // Unpacked once, so that a workbook cannot list one part as thousands of sheets.
    entries.delete(path.toLowerCase());
    return entry && guarded(() => unpack(entry));
  };
}

function readDirectory(zip: Buffer): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  let at = zip.readUInt32LE(zip.lastIndexOf("PK\x05\x06") + 16);
  if (at === IN_EXTENSION) at = zip.readUInt32LE(zip.lastIndexOf("PK\x06\x06") + 48);
  while (zip.toString("latin1", at, at + 4) === "PK\x01\x02") {
    const [nameBytes, extraBytes, commentBytes] = [28, 30, 32].map((field) => zip.readUInt16LE(at + field));
    const extra = at + 46 + nameBytes;
    // Streaming writers keep these three in the 64-bit extension even for a small file.
    let extended = extra - 4;
    const [, packedBytes, offset] = [24, 20, 42].map((field) => zip.readUInt32LE(at + field))
      .map((value) => value === IN_EXTENSION ? zip.readUInt32LE(extended += 8) : value);
    const name = zip.toString("utf8", at + 46, extra).replaceAll("\\", "/").toLowerCase();
    entries.set(name, {
      method: zip.readUInt16LE(at + 10),
      checksum: zip.readUInt32LE(at + 16),
      packedBytes,
      offset,
    });
    at = extra + extraBytes + commentBytes;
  }
  if (entries.size === 0) throw new Error("The directory is missing.");
  return entries;
}
