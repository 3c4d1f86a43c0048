import { CLIPPING_TAG } from "../calling/aligned_read.ts";
import type { Primer } from "../primers.ts";
import { type Cigar, clipAlignment, clipLength, parseCigar, referenceLength } from "./cigar.ts";
import { depthInto, PrimerIndex, SLACK } from "./primer_index.ts";

interface Alignment {
  cells: string[];
  flag: number;
  contig: string;
  strand: 1 | -1;
  cigar: Cigar;
  /** Its first and its last sequenced base. */
  head: End;
  tail: End;
}

interface End {
  /** Where the outermost base would lie, clipped ones included. */
  sequenced: number;
  aligned: number;
  /** The direction from here into the read. */
  inward: 1 | -1;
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
    const own = reads.map(({ contig, head, strand }) =>
      primerAt(head, (position) => this.#index.startingAt(contig, position, strand))
    );
    const facing = reads.length === 2 && face(reads[0], reads[1]);
    reads.forEach((read, index) => {
      const { contig, head: { sequenced, aligned }, strand } = read;
      if ([sequenced, aligned].some((at) => this.#index.isAmpliconEnd(contig, at, strand))) {
        this.readsAtPrimers++;
      }
      const first = own[index];
      const last = (facing ? own[1 - index] : undefined) ??
        (first && primerAt(read.tail, (position) => this.#index.closing(first, position, strand)));
      if (strand === 1) clip(read, first, last);
      else clip(read, last, first);
    });
    return group.reduce((text, cells) => `${text}${cells.join("\t")}\n`, "");
  }
}

/**
 * Clipped bases may lie beyond a long deletion, or be an adapter or a barcode. A primer that only they would reach
 * may be a neighbour's, and would hide the deletion. One at which the aligned part begins is the read's own.
 */
function primerAt(
  { sequenced, aligned, inward }: End,
  find: (position: number) => Primer | undefined,
): Primer | undefined {
  const primer = find(sequenced);
  if (sequenced === aligned) return primer;
  if (primer && depthInto(primer, aligned, inward) < primer.end - primer.start) return primer;
  const inner = find(aligned);
  return inner && depthInto(inner, aligned, inward) <= SLACK ? inner : undefined;
}

function toAlignment(cells: string[]): Alignment {
  const [flag, start, cigar] = [Number(cells[1]), Number(cells[3]), parseCigar(cells[5])];
  const end = start + referenceLength(cigar) - 1;
  const left: End = { sequenced: start - clipLength(cigar[0]), aligned: start, inward: 1 };
  const right: End = { sequenced: end + clipLength(cigar.at(-1)!), aligned: end, inward: -1 };
  return flag & REVERSE
    ? { cells, flag, contig: cells[2], strand: -1, cigar, head: right, tail: left }
    : { cells, flag, contig: cells[2], strand: 1, cigar, head: left, tail: right };
}

function face(a: Alignment, b: Alignment): boolean {
  const length = (b.head.sequenced - a.head.sequenced) * a.strand;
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
