import type { Allele } from "../../../contract/effects.ts";
import type { Genome } from "../../genome/genome.ts";
import { normalise } from "../../genome/normalise.ts";
import type { AlignedRead } from "./aligned_read.ts";

/** Replaces the reference from `start` up to, not including, `end` with `bases`. Counted from 1. */
export interface Edit {
  start: number;
  end: number;
  bases: string;
}

/** An allele that some reads show. */
export interface Candidate {
  key: string;
  /** Normalised. */
  allele: Allele;
  /** Where the reads have it. Left-aligning may carry it across a neighbour on the same haplotype. */
  edit: Edit;
  /** The last reference base that it touches when moved as far right as its repeat allows. */
  reach: number;
  /** Phred-scaled: how often a read shows it by mistake. */
  errorRate: number;
}

const LONGEST_REPEAT = 300;
const BEST_ERROR_RATE = 40;
const WORST_ERROR_RATE = 10;

export function toCandidate(contig: string, edit: Edit, genome: Genome): Candidate {
  const { start, end, bases } = edit;
  const before = genome.bases(contig, start - 1, start - 1);
  const after = genome.bases(contig, end, end);
  const ref = before + genome.bases(contig, start, end - 1) + after;
  const allele = normalise(
    { contig, position: start - before.length, ref, alt: before + bases + after },
    genome,
  );
  const key = `${allele.position}:${allele.ref}:${allele.alt}`;
  const last = allele.position + allele.ref.length - 1;
  if ((allele.ref.length > 1) === (allele.alt.length > 1)) {
    return { key, allele, edit, reach: last, errorRate: BEST_ERROR_RATE };
  }

  const moved = (allele.ref.length > 1 ? allele.ref : allele.alt).slice(1);
  const following = genome.bases(contig, last + 1, last + LONGEST_REPEAT);
  let shift = 0;
  while (following[shift] === moved[shift % moved.length]) shift++;
  const reach = last + shift;
  return { key, allele, edit, reach, errorRate: slipRate(moved, reach - allele.position) };
}

/** Polymerases slip about twice as often for each further unit of a repeat, and seldom by several units. */
export function slipRate(moved: string, repeatLength: number): number {
  const unit = (moved + moved).indexOf(moved, 1);
  const oneUnit = Math.max(WORST_ERROR_RATE, 45 - 3 * repeatLength / unit);
  return Math.min(BEST_ERROR_RATE, oneUnit + 4 * (moved.length / unit - 1));
}

export function isSnv({ allele }: Candidate): boolean {
  return allele.ref.length === 1 && allele.alt.length === 1;
}

/** Whether a read's primers hide an allele, wherever in its repeat it is put. */
export function isUnderPrimer(
  { allele, reach }: Candidate,
  { insertStart, insertEnd }: AlignedRead,
): boolean {
  const { position, ref, alt } = allele;
  const length = ref.length - (ref[0] === alt[0] ? 1 : 0);
  // The end of a long deletion is uncertain by a few bases, and a primer may still bind over it.
  const slack = length > 5 ? 2 : 0;
  return reach - length + 1 + slack < insertStart || position + ref.length - 1 - slack > insertEnd;
}

export function overlap(a: Candidate, b: Candidate): boolean {
  return a.allele.position <= b.reach && b.allele.position <= a.reach;
}

/** Whether two alleles are alternatives at one site. */
export function competes(a: Candidate, b: Candidate): boolean {
  if (isSnv(a) || isSnv(b)) return !compatible(a.edit, b.edit);
  return overlap(a, b);
}

/** How much longer an edit makes the sequence. */
export function growth({ start, end, bases }: Edit): number {
  return bases.length - (end - start);
}

/** Whether one chromosome can carry both edits. */
export function compatible(a: Edit, b: Edit): boolean {
  const twoInsertions = a.start === a.end && b.start === b.end && a.start === b.start;
  return !twoInsertions && (a.end <= b.start || b.end <= a.start);
}
