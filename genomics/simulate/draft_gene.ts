import type { Span } from "../genes/transcript.ts";
import { aminoAcid } from "./dna.ts";
import type { GenePlan } from "./gene.ts";
import type { Random } from "./random.ts";

/** A gene before it has a place: its bases in its own direction, and spans that count from its first base. */
export interface GeneDraft {
  bases: string;
  exons: Span[];
  cds: Span[];
}

export const SKIPPED_EXON = 2;
const HOST_INTRON = 16_000;
const DONORS = ["GTAAGT", "GTGAGT", "GTAAGA", "GTATGT"];

export function draftGene(plan: GenePlan, isHost: boolean, random: Random): GeneDraft {
  const gc = random.between(0.4, 0.6);
  const lengths = codingLengths(plan, random);
  const frame = openReadingFrame(plan, lengths, gc, random);
  const draft: GeneDraft = { bases: "", exons: [], cds: [] };
  let used = 0;
  lengths.forEach((length, index) => {
    const start = draft.bases.length + 1;
    // No upstream ATG, so that the annotated start is the first one.
    if (index === 0) draft.bases += random.bases(random.int(70, 180), gc).replaceAll("ATG", "ACG") + "GCCACC";
    draft.cds.push({ start: draft.bases.length + 1, end: draft.bases.length + length });
    draft.bases += frame.slice(used, used += length);
    const isLast = index === lengths.length - 1;
    if (isLast) draft.bases += random.bases(random.int(200, 600), gc - 0.1) + "AATAAA" + random.bases(18);
    draft.exons.push({ start, end: draft.bases.length });
    if (!isLast) {
      draft.bases += intron(isHost && index === 0 ? HOST_INTRON : random.int(700, 2800), gc - 0.05, random);
    }
  });
  return draft;
}

/** Only the exon that a second transcript skips is in frame, so that losing any other shifts the frame. */
function codingLengths(plan: GenePlan, random: Random): number[] {
  const lengths = Array.from({ length: plan.exons }, () => 3 * random.int(33, 68) + random.int(1, 2));
  const completeCodon = (index: number): void => {
    lengths[index] -= lengths.slice(0, index + 1).reduce((sum, length) => sum + length) % 3;
  };
  if (plan.secondTranscript) {
    completeCodon(SKIPPED_EXON - 1);
    completeCodon(SKIPPED_EXON);
  }
  completeCodon(plan.exons - 1);
  return lengths;
}

function openReadingFrame(plan: GenePlan, lengths: number[], gc: number, random: Random): string {
  const total = lengths.reduce((sum, length) => sum + length);
  let frame = "ATG";
  while (frame.length < total - 3) {
    const codon = random.bases(3, gc);
    if (aminoAcid(codon) !== "*") frame += codon;
  }
  const repeat = plan.repeat ?? "";
  const at = 3 * Math.floor((lengths[0] + (lengths[1] - repeat.length) / 2) / 3);
  return frame.slice(0, at) + repeat + frame.slice(at + repeat.length) + random.pick(["TAA", "TAG", "TGA"]);
}

function intron(length: number, gc: number, random: Random): string {
  // A repeat close to the exon falls within the padded targets, where it troubles callers as real ones do.
  const head = random.pick(DONORS) + random.bases(14, gc) + (random.chance(0.15) ? shortRepeat(random) : "");
  const tail = "CTAAC" + random.bases(6, gc) + Array.from({ length: 12 }, () => random.pick("TTC")).join("") +
    "CAG";
  return head + random.bases(length - head.length - tail.length, gc) + tail;
}

/** A homopolymer or a microsatellite, short enough for a read to span. */
export function shortRepeat(random: Random): string {
  return random.chance(0.5)
    ? random.pick("AT").repeat(random.int(7, 12))
    : random.pick(["CA", "TG", "AT", "AAT", "CTT"]).repeat(random.int(6, 8));
}
