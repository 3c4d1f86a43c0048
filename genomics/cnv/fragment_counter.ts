import type { Target } from "../formats/read_targets.ts";
import { countLeading } from "../numbers/count_leading.ts";
import { parseCigar, referenceLength } from "../pipeline/amplicons/cigar.ts";

/** Longer capture targets are cut up, so that a change in a part of one is not averaged away. */
const MAX_BIN_BASES = 1000;
const FLAG = { properPair: 0x2, first: 0x40, paired: 0x1 };

/**
 * Gives each fragment to the one bin that it fits best. Counted on every bin that it touches,
 * a fragment would be evidence twice, and overlapping amplicons would blur each other.
 */
export class FragmentCounter {
  readonly bins: Target[];
  readonly counts: number[];
  readonly #byContig: Map<string, number[]>;
  /** The furthest end among a bin and those before it on its contig. */
  readonly #reach: number[] = [];

  /** `targets` are sorted. */
  constructor(targets: Target[], assay: "capture" | "amplicon") {
    this.bins = assay === "amplicon" ? distinct(targets) : joinOverlaps(targets).flatMap(cutUp);
    this.counts = this.bins.map(() => 0);
    this.#byContig = Map.groupBy(this.bins.keys(), (index) => this.bins[index].contig);
    for (const indices of this.#byContig.values()) {
      let reach = 0;
      for (const index of indices) this.#reach[index] = reach = Math.max(reach, this.bins[index].end);
    }
  }

  /** Takes a SAM record. A proper pair is counted at its first read, with the span of both. */
  add(record: string): void {
    const [, flagText, contig, position, , cigar, , matePosition, insert] = record.split("\t", 9);
    const flag = Number(flagText);
    if (flag & FLAG.paired && !(flag & FLAG.first)) return;
    const length = flag & FLAG.properPair ? Math.abs(Number(insert)) : 0;
    const start = (length > 0 ? Math.min(Number(position), Number(matePosition)) : Number(position)) - 1;
    const index = this.#bestBin(contig, start, start + (length || referenceLength(parseCigar(cigar))));
    if (index !== undefined) this.counts[index]++;
  }

  #bestBin(contig: string, start: number, end: number): number | undefined {
    const indices = this.#byContig.get(contig) ?? [];
    const first = countLeading(indices, (index) => this.#reach[index] <= start);
    let best: number | undefined;
    let bestFit = 0;
    for (let at = first; at < indices.length && this.bins[indices[at]].start < end; at++) {
      const bin = this.bins[indices[at]];
      const shared = Math.min(end, bin.end) - Math.max(start, bin.start);
      const fit = shared / (Math.max(end, bin.end) - Math.min(start, bin.start));
      if (fit > bestFit) [best, bestFit] = [indices[at], fit];
    }
    return best;
  }
}

function distinct(targets: Target[]): Target[] {
  return [...Map.groupBy(targets, ({ contig, start, end }) => `${contig}:${start}-${end}`).values()]
    .map(([first]) => first);
}

function joinOverlaps(targets: Target[]): Target[] {
  const joined: Target[] = [];
  for (const target of targets) {
    const last = joined.at(-1);
    if (last?.contig === target.contig && target.start < last.end) last.end = Math.max(last.end, target.end);
    else joined.push({ ...target });
  }
  return joined;
}

function cutUp(target: Target): Target[] {
  const length = target.end - target.start;
  const parts = Math.ceil(length / MAX_BIN_BASES);
  const edge = (part: number): number => target.start + Math.round(length * part / parts);
  return Array.from({ length: parts }, (_, part) => ({ ...target, start: edge(part), end: edge(part + 1) }));
}
