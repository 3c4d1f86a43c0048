import { unicodeEncodingOf } from "./decode_text.ts";

/** Most headers fit the first. One that lists every contig and decoy needs the second. */
const PEEK_BYTES = [128 * 1024, 8 * 1024 * 1024];
const MAX_UNPACKED_BYTES = 64 * 1024 * 1024;
const FIXED_COLUMNS = 9;

type Bytes = Uint8Array<ArrayBuffer>;

/**
 * The sample columns of a VCF, for a preview before it is sent. It runs in a browser too, and judges nothing: a file
 * that it cannot read has no columns here, and the server says what is wrong with it.
 */
export async function peekColumns(readStart: (bytes: number) => Promise<Uint8Array>): Promise<string[]> {
  for (const wanted of PEEK_BYTES) {
    const start = new Uint8Array(await readStart(wanted).catch(() => []));
    let decoder: TextDecoder | undefined;
    let rest = "";
    let unpacked = 0;
    for await (const chunk of unpack(start)) {
      if ((unpacked += chunk.length) > MAX_UNPACKED_BYTES) return [];
      decoder ??= new TextDecoder(unicodeEncodingOf(chunk));
      const lines = decoder.decode(chunk, { stream: true }).split(/[\r\n]/);
      lines[0] = rest + lines[0];
      rest = lines.pop()!;
      const end = lines.find((line) => /^\s*(#CHROM\s|[^#\s])/i.test(line));
      if (end !== undefined) return columnsOf(end);
    }
    if (start.length < wanted) return columnsOf(rest);
  }
  return [];
}

function columnsOf(line: string): string[] {
  if (!/^\s*#CHROM\s/i.test(line)) return [];
  return line.trim().split("\t").slice(FIXED_COLUMNS).map((column) => column.trim());
}

/** DecompressionStream stops after one gzip member, so bgzip's blocks are unpacked one by one. */
async function* unpack(bytes: Bytes): AsyncGenerator<Uint8Array> {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return yield bytes;
  for (let at = 0; at < bytes.length;) {
    const isBlock = bytes[at + 3] === 4 && bytes[at + 12] === 0x42 && bytes[at + 13] === 0x43;
    const end = isBlock ? at + bytes[at + 16] + 256 * bytes[at + 17] + 1 : bytes.length;
    const reader = new Blob([bytes.subarray(at, end)]).stream().pipeThrough(new DecompressionStream("gzip"))
      .getReader();
    try {
      for (let part; !(part = await reader.read()).done;) yield part.value;
    } catch {
      // Only the start of the file was read, so its last member is cut.
      return;
    } finally {
      await reader.cancel().catch(() => {});
    }
    at = end;
  }
}
