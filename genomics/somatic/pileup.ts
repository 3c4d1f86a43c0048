import type { AlignedRead } from "../pipeline/calling/aligned_read.ts";
import { MIN_BASE_QUALITY } from "../pipeline/cut_offs.ts";
import type { Target } from "../pipeline/targets.ts";
import type { Explained } from "./count_events.ts";

export const BASES = "ACGT";
/** Stands for a base that an indel or another larger event removes or accounts for. */
const OTHER = 4;
const SYMBOLS = 5;
const UNREAD = -1;
const CODES = Int8Array.from({ length: 128 }, (_, code) => BASES.indexOf(String.fromCharCode(code)));
const READ_END = 5;

/** What is summed for each position and base. The first two count fragments, the others reads. */
export const TALLY = {
  oneMate: 0,
  bothMates: 1,
  forward: 2,
  reverse: 3,
  quality: 4,
  nearEnd: 5,
  differences: 6,
} as const;
const TALLIES = 7;

/** One read's bases over the window, from `from` to before `to`. */
interface Row {
  codes: Int8Array;
  offsets: Int32Array;
  from: number;
  to: number;
}

/** The bases at each position of a window. Overlapping mates are one fragment, left out where they disagree. */
export class Pileup {
  readonly #sums: Uint32Array;
  readonly #rows: Row[];

  constructor(readonly window: Target, readonly explained: Explained) {
    const length = this.window.end - this.window.start;
    this.#sums = new Uint32Array(length * SYMBOLS * TALLIES);
    this.#rows = [0, 1].map(() => ({
      codes: new Int8Array(length).fill(UNREAD),
      offsets: new Int32Array(length),
      from: 0,
      to: 0,
    }));
  }

  /** Of one base, or of all. */
  sum(position: number, tally: number, base?: number): number {
    const at = (position - this.window.start - 1) * SYMBOLS * TALLIES + tally;
    if (base !== undefined) return this.#sums[at + base * TALLIES];
    let total = 0;
    for (let symbol = 0; symbol < SYMBOLS; symbol++) total += this.#sums[at + symbol * TALLIES];
    return total;
  }

  /** Adds the one or two reads of a fragment, each with the number of its differences from the reference. */
  add(mates: { read: AlignedRead; differences: number; mismatches: number[] }[]): void {
    const sums = this.#sums;
    mates.forEach(({ read, mismatches }, side) => this.#lay(read, mismatches, this.#rows[side]));
    mates.forEach(({ read, differences }, side) => {
      const { codes, offsets, from, to } = this.#rows[side];
      const mate = this.#rows[1 - side].codes;
      const strand = read.reverse ? TALLY.reverse : TALLY.forward;
      const { qualities } = read;
      for (let i = from; i < to; i++) {
        const code = codes[i];
        if (code === UNREAD || (mate[i] !== UNREAD && mate[i] !== code)) continue;
        const at = (i * SYMBOLS + code) * TALLIES;
        if (mate[i] === UNREAD) sums[at + TALLY.oneMate]++;
        else if (side === 0) sums[at + TALLY.bothMates]++;
        const offset = offsets[i];
        sums[at + strand]++;
        sums[at + TALLY.quality] += qualities.charCodeAt(offset) - 33;
        sums[at + TALLY.differences] += differences;
        if (offset < READ_END || offset >= qualities.length - READ_END) sums[at + TALLY.nearEnd]++;
      }
    });
    for (const { codes, from, to } of this.#rows) codes.fill(UNREAD, from, to);
  }

  #lay(read: AlignedRead, mismatches: number[], row: Row): void {
    const { codes, offsets } = row;
    const { blocks, bases, qualities } = read;
    const origin = this.window.start + 1;
    row.from = Math.max(read.start, read.insertStart, origin) - origin;
    row.to = Math.max(0, Math.min(read.end, read.insertEnd, this.window.end) - origin + 1);
    let i = row.from;
    for (const { position, offset, length } of blocks) {
      for (const end = Math.min(position - origin, row.to); i < end; i++) {
        codes[i] = OTHER;
        offsets[i] = offset;
      }
      const shift = offset - (position - origin);
      for (const end = Math.min(position + length - origin, row.to); i < end; i++) {
        if (qualities.charCodeAt(i + shift) - 33 < MIN_BASE_QUALITY) continue;
        codes[i] = CODES[bases.charCodeAt(i + shift)];
        offsets[i] = i + shift;
      }
    }
    for (const accounts of this.explained.get(read) ?? []) {
      for (const position of mismatches) {
        const at = position - origin;
        if (codes[at] >= 0 && accounts(offsets[at], position)) codes[at] = OTHER;
      }
    }
  }
}
