import type { InputFile } from "../formats/input_file.ts";
import { readLines } from "../formats/read_lines.ts";

export interface Read {
  bases: string;
  qualities: string;
}

/** How far into the files a probe looks, so that a huge file of the wrong kind is refused quickly. */
const PROBED_READS = 100_000;

/** Streams files that have been checked to hold four lines a read. */
export async function* readFastq(files: InputFile[]): AsyncGenerator<Read[]> {
  for (const file of files) {
    let bases = "";
    for await (const { lines, firstLine } of readLines(file)) {
      const reads: Read[] = [];
      for (const [index, line] of lines.entries()) {
        const place = (firstLine + index) % 4;
        if (place === 2) bases = line.toUpperCase();
        if (place === 0) reads.push({ bases, qualities: line });
      }
      yield reads;
    }
  }
}

/** About `count` evenly spaced reads of files that hold `total`. */
export async function probeReads(files: InputFile[], total: number, count: number): Promise<Read[]> {
  const stride = Math.max(1, Math.floor(Math.min(total, PROBED_READS) / count));
  const probe: Read[] = [];
  let seen = 0;
  for await (const reads of readFastq(files)) {
    for (const read of reads) if (seen++ % stride === 0) probe.push(read);
    if (seen >= PROBED_READS) break;
  }
  return probe;
}
