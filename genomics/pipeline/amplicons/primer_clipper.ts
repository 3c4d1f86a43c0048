import { CLIPPING_TAG } from "../calling/aligned_read.ts";
import type { Primer } from "../primers.ts";
import { type Cigar, clipAlignment, clipLength, parseCigar, referenceLength } from "./cigar.ts";
import { PrimerIndex } from "./primer_index.ts";

interface Alignment {
  cells: string[];
  flag: number;
  contig: string;
  strand: 1 | -1;
  cigar: Cigar;
  /** Where its first and its last sequenced base would lie, clipped ones included. */
  head: number;
  tail: number;
}

const PAIRED = 1, PROPER = 2, UNMAPPED = 4, REVERSE = 16, NOT_PRIMARY = 256 | 2048;
const LONGEST_AMPLICON = 2000;
const STALE_TAG = /^(NM|MD):/;

/**
 * Soft-clips primers from SAM lines that are grouped by name. A pair loses only the two primers at its own ends,
 * so an amplicon keeps the bases that lie under the primers of its neighbours.
 */
export class PrimerClipper {
  /** Aligned reads that begin where an amplicon does. */
  readsAtPrimers = 0;
  readonly #index: PrimerIndex;
  #group: string[][] = [];

  constructor(primers: Primer[]) {
    this.#index = new PrimerIndex(primers);
  }

  /** The text of the fragments that are complete with this line. */
  push(line: string): string {
    if (line.startsWith("@")) return `${line}\n`;
    const cells = line.split("\t");
    const flag = Number(cells[1]);
    const alone = !(flag & PAIRED) && !(flag & NOT_PRIMARY);
    const text = alone || cells[0] !== this.#group[0]?.[0] ? this.flush() : "";
    this.#group.push(cells);
    return text;
  }

  flush(): string {
    const group = this.#group;
    this.#group = [];
    const reads = group.filter((cells) => !(Number(cells[1]) & (UNMAPPED | NOT_PRIMARY))).map(toAlignment);
    const own = reads.map(({ contig, head, strand }) => this.#index.startingAt(contig, head, strand));
    const facing = reads.length === 2 && face(reads[0], reads[1]);
    reads.forEach((read, index) => {
      if (this.#index.isAmpliconEnd(read.contig, read.head, read.strand)) this.readsAtPrimers++;
      const first = own[index];
      const last = (facing ? own[1 - index] : undefined) ??
        (first && this.#index.closing(first, read.tail, read.strand));
      if (read.strand === 1) clip(read, first, last);
      else clip(read, last, first);
    });
    return group.reduce((text, cells) => `${text}${cells.join("\t")}\n`, "");
  }
}

function toAlignment(cells: string[]): Alignment {
  const [flag, start, cigar] = [Number(cells[1]), Number(cells[3]), parseCigar(cells[5])];
  const left = start - clipLength(cigar[0]);
  const right = start + referenceLength(cigar) - 1 + clipLength(cigar.at(-1)!);
  return flag & REVERSE
    ? { cells, flag, contig: cells[2], strand: -1, cigar, head: right, tail: left }
    : { cells, flag, contig: cells[2], strand: 1, cigar, head: left, tail: right };
}

function face(a: Alignment, b: Alignment): boolean {
  const length = (b.head - a.head) * a.strand;
  return a.contig === b.contig && a.strand !== b.strand && length > 0 && length < LONGEST_AMPLICON;
}

function clip({ cells, flag, cigar }: Alignment, left?: Primer, right?: Primer): void {
  if (!left && !right) return;
  const [first, last] = [left ? left.end + 1 : 1, right ? right.start : Infinity];
  const clipped = clipAlignment(Number(cells[3]), cigar, first, last);
  cells.push(...cells.splice(11).filter((tag) => !STALE_TAG.test(tag)));
  if (!clipped) {
    // A primer dimer.
    [cells[1], cells[4], cells[5]] = [String(flag & ~PROPER | UNMAPPED), "0", "*"];
    return;
  }
  cells.push(`${CLIPPING_TAG}${cells[3]},${cells[5]},${first},${right ? last : ""}`);
  [cells[3], cells[5]] = [String(clipped.start), clipped.cigar];
}
