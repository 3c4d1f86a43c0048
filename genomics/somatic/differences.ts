import type { Genome } from "../genome/genome.ts";
import { type AlignedRead, clipLengths } from "../pipeline/calling/aligned_read.ts";
import type { Edit } from "../pipeline/calling/candidate.ts";
import { placeClip } from "../pipeline/calling/find_clipped_indels.ts";

/** One way in which a read departs from the reference. */
export interface Difference extends Edit {
  /** For a mismatch, the index of its base in the read. */
  offset?: number;
}

/** A stretch of the reference, whose first base is at `origin`. */
export interface Stretch {
  origin: number;
  bases: string;
}

/** Internal tandem duplications run to some hundreds of bases. */
const LONGEST_JUMP = 300;

/** A read's mismatches, gaps and the jumps that explain its clipped ends, from left to right. */
export function differencesOf(
  read: AlignedRead,
  reference: Stretch,
  contig: string,
  genome: Genome,
): Difference[] {
  const { blocks, bases } = read;
  const [left, right] = clipLengths(read);
  const differences: Difference[] = [];
  const addClip = (clipped: string, at: number, direction: 1 | -1): void => {
    const edit = placeClip({ contig, at, direction, clipped }, genome, LONGEST_JUMP);
    if (edit) differences.push(edit);
  };

  if (left > 0) addClip([...bases.slice(0, left)].reverse().join(""), read.start, -1);
  for (let index = 0; index < blocks.length; index++) {
    const { position, offset, length } = blocks[index];
    if (index > 0) {
      const before = blocks[index - 1];
      const inserted = bases.slice(before.offset + before.length, offset);
      differences.push({ start: before.position + before.length, end: position, bases: inserted });
    }
    const shift = position - reference.origin - offset;
    for (let at = offset; at < offset + length; at++) {
      if (bases.charCodeAt(at) === reference.bases.charCodeAt(at + shift)) continue;
      const start = position + at - offset;
      differences.push({ start, end: start + 1, bases: bases[at], offset: at });
    }
  }
  if (right > 0) addClip(bases.slice(-right), read.end, 1);
  return differences;
}
