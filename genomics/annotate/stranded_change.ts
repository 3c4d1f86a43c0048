import type { Allele } from "../../contract/effects.ts";
import type { Span } from "../genes/transcript.ts";
import type { Genome } from "../genome/genome.ts";
import { isSequence, reverseComplement, sharedPrefixLength, sharedSuffixLength } from "../genome/sequence.ts";

const FIRST_LOOK_AHEAD = 16;

/** Bases replaced, with no padding. An insertion lies between `end` and `start`, so `end` is `start - 1`. */
export interface Change extends Span {
  ref: string;
  alt: string;
}

export function isChange({ ref, alt }: Allele): boolean {
  return ref !== alt && isSequence(ref) && isSequence(alt);
}

/** The allele without the bases that REF and ALT share. An indel in a repeat stays where the record puts it. */
export function trimmedChange({ position, ref, alt }: Allele): Change {
  const padding = ref[0] === alt[0] ? 1 : 0;
  const suffix = sharedSuffixLength(ref, alt, padding);
  const [refHead, altHead] = [ref.slice(0, ref.length - suffix), alt.slice(0, alt.length - suffix)];
  const prefix = sharedPrefixLength(refHead, altHead);
  return {
    start: position + prefix,
    end: position + refHead.length - 1,
    ref: refHead.slice(prefix),
    alt: altHead.slice(prefix),
  };
}

/** A change as one strand reads it, in the stranded positions of `TranscriptLayout`. */
export class StrandedChange implements Change {
  readonly start: number;
  readonly end: number;
  readonly ref: string;
  readonly alt: string;
  #slack?: number;

  constructor(change: Change, readonly strand: 1 | -1, readonly contig: string, readonly genome: Genome) {
    this.start = strand === 1 ? change.start : -change.end;
    this.end = strand === 1 ? change.end : -change.start;
    this.ref = strand === 1 ? change.ref : reverseComplement(change.ref);
    this.alt = strand === 1 ? change.alt : reverseComplement(change.alt);
  }

  bases(start: number, end: number): string {
    if (this.strand === 1) return this.genome.bases(this.contig, start, end);
    return reverseComplement(this.genome.bases(this.contig, -end, -start));
  }

  /** HGVS shifts towards the transcript's 3' end, VCF towards the genome's left. `end` stops at `limit`. */
  shifted(limit: number): Change {
    if (this.ref !== "" && this.alt !== "") return this;
    const steps = Math.min(this.#slack ??= this.#measureSlack(), limit - this.end);
    if (steps <= 0) return this;
    const [start, end] = [this.start + steps, this.end + steps];
    return { start, end, ref: rotated(this.ref, steps), alt: rotated(this.alt, steps) };
  }

  #measureSlack(): number {
    const unit = this.ref + this.alt;
    let steps = 0;
    for (let size = FIRST_LOOK_AHEAD;; size *= 2) {
      const ahead = this.bases(this.end + steps + 1, this.end + steps + size);
      for (let i = 0; i < size; i++, steps++) if (ahead[i] !== unit[steps % unit.length]) return steps;
    }
  }
}

/** An insertion overlaps a range only when both of its neighbours are in it. */
export function overlaps(change: Span, start: number, end: number): boolean {
  return change.end >= start && change.start <= end;
}

function rotated(bases: string, steps: number): string {
  return bases && bases.slice(steps % bases.length) + bases.slice(0, steps % bases.length);
}
