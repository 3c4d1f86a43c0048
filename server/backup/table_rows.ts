import { Buffer } from "node:buffer";
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { tablePath } from "./manifest.ts";

const NEWLINE = 10;
const BYTES_AT_ONCE = 4 * 1024 * 1024;

/** A table's rows in COPY's text format. */
export function tableBytes(backup: string, table: string): AsyncIterable<Uint8Array> {
  // An error reaches the reader through the last stream.
  return pipeline(
    createReadStream(join(backup, tablePath(table))),
    createGunzip({ chunkSize: 256 * 1024 }),
    () => {},
  );
}

/** COPY's text has a line for each row. */
export function countLines(chunk: Uint8Array): number {
  let lines = 0;
  for (let at = -1; (at = chunk.indexOf(NEWLINE, at + 1)) !== -1;) lines++;
  return lines;
}

/** The same bytes, in pieces that each end with a row and so can be loaded alone. */
export async function* wholeLines(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let held: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    const end = size + chunk.length >= BYTES_AT_ONCE ? chunk.lastIndexOf(NEWLINE) + 1 : 0;
    if (end > 0) {
      yield Buffer.concat([...held, chunk.subarray(0, end)]);
      [held, size] = [[], 0];
    }
    held.push(chunk.subarray(end));
    size += chunk.length - end;
  }
  if (size > 0) yield Buffer.concat(held);
}
