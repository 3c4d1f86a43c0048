import { formatCount } from "../formats/format_count.ts";
import { type AlignedRead, clipLengths } from "../pipeline/calling/aligned_read.ts";
import type { Target } from "../pipeline/targets.ts";

/** A place where many reads leave the reference for one other sequence. */
export interface LooseEnd {
  contig: string;
  /** The last aligned base. */
  position: number;
  /** Of the reads there. */
  share: number;
}

const SHARED_BASES = 12;
const MIN_READS = 10;
const MIN_SHARE = 0.05;
/** The two sides of one insertion lie this close. */
const SAME_PLACE = 30;
const MOST_NAMED = 10;
/** TruSeq and Nextera, on either strand. */
const ADAPTER = /GATCGGAAG|CTTCCGATC|CTCTTATAC|GTATAAGAG/;

/** `reads` are those that no called event accounts for. Only 3' clips count: a barcode is clipped from the 5' end. */
export function findLooseEnds(
  { contig, start, end }: Target,
  reads: AlignedRead[],
  depthAt: (position: number) => number,
): LooseEnd[] {
  const stacks = new Map<string, { position: number; count: number }>();
  for (const read of reads) {
    const length = clipLengths(read)[read.reverse ? 0 : 1];
    const position = read.reverse ? read.start : read.end;
    if (length < SHARED_BASES || position <= Math.max(start, read.insertStart - 1)) continue;
    if (position > Math.min(end, read.insertEnd)) continue;
    const from = read.reverse ? length - SHARED_BASES : read.bases.length - length;
    const bases = read.bases.slice(from, from + SHARED_BASES);
    if (ADAPTER.test(read.bases.slice(Math.max(0, from - 5), from + SHARED_BASES + 5))) continue;
    const key = `${position}${bases}`;
    stacks.set(key, { position, count: (stacks.get(key)?.count ?? 0) + 1 });
  }
  return [...stacks.values()]
    .filter(({ position, count }) => count >= Math.max(MIN_READS, MIN_SHARE * depthAt(position)))
    .map(({ position, count }) => ({ contig, position, share: count / depthAt(position) }));
}

/** No allele can be written for these, and without a word they would look like the reference. */
export function looseEndWarnings(ends: LooseEnd[]): string[] {
  const places: LooseEnd[] = [];
  for (const end of ends.toSorted((a, b) => b.share - a.share)) {
    const isKnown = places.some(({ contig, position }) =>
      contig === end.contig && Math.abs(position - end.position) <= SAME_PLACE
    );
    if (!isKnown) places.push(end);
  }
  if (places.length === 0) return [];
  const named = places.slice(0, MOST_NAMED)
    .map(({ contig, position, share }) => `${contig}:${position} (${Math.round(100 * share)}% of the reads)`);
  const more = places.length > MOST_NAMED
    ? ` and ${formatCount(places.length - MOST_NAMED, "more place")}`
    : "";
  return [
    `Reads leave the reference at ${
      named.join(", ")
    }${more}, and no call explains them. An insertion longer ` +
    "than the reads, or a rearrangement, looks like this. Look at the alignments there.",
  ];
}
