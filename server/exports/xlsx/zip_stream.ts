import { Buffer } from "node:buffer";
import { constants, crc32, deflateRawSync } from "node:zlib";
import { Zip, type ZipInputFile } from "fflate";

const DEFLATE = 8;
/** A zip without the 64-bit extension counts bytes in 32 bits. */
const MAX_BYTES = 2 ** 32 - 2 ** 20;

export interface ZipEntry {
  name: string;
  content: Iterable<string> | AsyncIterable<string>;
}

/** A zip archive that reads its entries no faster than it is read itself. */
export async function* zipStream(entries: AsyncIterable<ZipEntry>): AsyncIterable<Uint8Array> {
  const ready: Uint8Array[] = [];
  let written = 0;
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    written += bytes.length;
    ready.push(bytes);
  });
  for await (const { name, content } of entries) {
    const file: ZipInputFile = { filename: name, compression: DEFLATE, size: 0, crc: 0 };
    zip.add(file);
    // Native zlib is several times as fast as fflate's. Pieces that end on a flush join into one stream.
    const add = (text: string, last: boolean): void => {
      const bytes = Buffer.from(text);
      file.size += bytes.length;
      if (Math.max(file.size, written) > MAX_BYTES) throw new Error("The archive would be larger than 4 GB.");
      if (bytes.length > 0) file.crc = crc32(bytes, file.crc);
      const finishFlush = last ? constants.Z_FINISH : constants.Z_SYNC_FLUSH;
      file.ondata!(null, deflateRawSync(bytes, { level: 2, finishFlush }) as Uint8Array<ArrayBuffer>, last);
    };
    for await (const text of content) {
      add(text, false);
      yield* ready.splice(0);
    }
    add("", true);
  }
  zip.end();
  yield* ready;
}
