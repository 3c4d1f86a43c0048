import type { Reason } from "../../contract/acmg_reasons.ts";
import type { Change } from "../annotate/stranded_change.ts";
import type { CodingSequence } from "../genes/coding_sequence.ts";
import { translateCodon } from "../genes/genetic_code.ts";
import { residueNumber, type TranscriptLayout } from "../genes/transcript_layout.ts";

/** What becomes of the protein. `from` and `to` are the residues that it loses. */
export type Loss =
  | { outcome: "none" | "whole" | "decay"; why: Reason[] }
  | { outcome: "tail" | "inside" | "start"; from: number; to: number; why: Reason[] };

/** A stop this close to the last exon junction no longer sets off nonsense-mediated decay. */
const DECAY_MARGIN = 50;
const SPLICE_SITE_BASES = 2;

/** The CDS position of the last base before the last exon junction; not positive where the CDS lies beyond it. */
function lastJunction(layout: TranscriptLayout): number {
  const exon = layout.exons.at(-2);
  return exon ? cdsOffset(layout, exon.end) : 0;
}

/** As a CDS position, but for any exonic base: it runs on into the UTRs. */
function cdsOffset(layout: TranscriptLayout, position: number): number {
  return layout.cdnaPosition(position)! - layout.coding!.cdnaStart + 1 + layout.transcript.missingBases;
}

/** The last codon at which a stop sets off decay. */
export function lastDecayedCodon(layout: TranscriptLayout): number {
  return Math.floor((lastJunction(layout) - DECAY_MARGIN) / 3);
}

/** The share of the protein from one residue to another. */
export function shareOf({ protein }: CodingSequence, from: number, to: number): number {
  return Number((Math.max(0, to - from + 1) / (protein.length - 1)).toPrecision(4));
}

/** For a change that begins in the CDS and touches no splice site. */
export function predictTruncation(change: Change, layout: TranscriptLayout, sequence: CodingSequence): Loss {
  // An insertion after an exon's last base starts in the intron.
  const kept = layout.cdnaPosition(change.start) === undefined
    ? cdsOffset(layout, change.end)
    : cdsOffset(layout, change.start) - 1;
  const bases = sequence.bases.slice(0, kept) + change.alt + sequence.bases.slice(kept + change.ref.length);
  const junction = lastJunction(layout);
  const growth = kept <= junction ? change.alt.length - change.ref.length : 0;
  return followFrame(bases, residueNumber(kept + 1), junction + growth, sequence, []);
}

/** Translation begins again at the next methionine. */
export function predictRestart(change: Change, layout: TranscriptLayout, sequence: CodingSequence): Loss {
  if (change.end >= layout.coding!.end) return { outcome: "whole", why: [["wholeTranscript"]] };
  const lastExon = layout.exons.findLast(({ start }) => start <= change.end)!;
  const lastLost = Math.max(1, residueNumber(cdsOffset(layout, Math.min(change.end, lastExon.end))));
  const restart = sequence.protein.indexOf("M", lastLost) + 1;
  const to = (restart || sequence.protein.length) - 1;
  return { outcome: "start", from: 1, to, why: [restart ? ["startLost", restart] : ["onlyStartLost"]] };
}

/** Takes the exons whose splice sites a change breaks to be skipped. Cryptic sites are not looked for. */
export function predictSkipping(change: Change, layout: TranscriptLayout, sequence: CodingSequence): Loss {
  const { exons } = layout;
  const first = layout.exonFrom(change.start - SPLICE_SITE_BASES);
  const last = Math.max(first, exons.findLastIndex(({ start }) => start - SPLICE_SITE_BASES <= change.end));
  const name = first === last ? `${first + 1}` : `${first + 1}–${last + 1}`;
  const [start, end] = [cdsOffset(layout, exons[first].start), cdsOffset(layout, exons[last].end)];
  const residues = sequence.protein.length - 1;

  if (end < 1 || start > 3 * residues) return { outcome: "none", why: [["untranslatedExon", name]] };
  if (last === 0 && end < sequence.length) {
    const why: Reason[] = [["firstDonor"]];
    const next = residueNumber(end + 1);
    return exons.length > 2 ? { outcome: "decay", why } : tail(sequence, next, why);
  }
  if (start <= 1) {
    const to = (sequence.protein.indexOf("M", residueNumber(end)) + 1 || residues + 1) - 1;
    return { outcome: "inside", from: 1, to, why: [["skipLosesStart", name, shareOf(sequence, 1, to)]] };
  }
  const from = residueNumber(start);
  if (end > 3 * residues) return tail(sequence, from, [["lastExonLost", name]]);

  const skipped = end - start + 1;
  const bases = sequence.bases.slice(0, start - 1) + sequence.bases.slice(end);
  // The codon that the new junction makes can be a stop.
  if (skipped % 3 === 0 && translateCodon(bases, 3 * (from - 1), sequence.code) !== "*") {
    const to = from + skipped / 3 - 1;
    return { outcome: "inside", from, to, why: [["skipInFrame", name, shareOf(sequence, from, to)]] };
  }
  return followFrame(bases, from, lastJunction(layout) - skipped, sequence, [["skipBreaksFrame", name]]);
}

/** Reads changed `bases` from a codon to the next stop, which for a frameshift may lie exons further on. */
function followFrame(
  bases: string,
  from: number,
  junction: number,
  sequence: CodingSequence,
  why: Reason[],
): Loss {
  for (let stop = from; 3 * stop <= junction - DECAY_MARGIN; stop++) {
    if (translateCodon(bases, 3 * (stop - 1), sequence.code) === "*") {
      return { outcome: "decay", why: [...why, ["decay", stop]] };
    }
  }
  return tail(sequence, from, why);
}

function tail(sequence: CodingSequence, from: number, why: Reason[]): Loss {
  const to = sequence.protein.length - 1;
  return { outcome: "tail", from, to, why: [...why, ["escapesDecay", shareOf(sequence, from, to)]] };
}
