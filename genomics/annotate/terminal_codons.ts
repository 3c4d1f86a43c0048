import type { CodingSequence } from "../genes/coding_sequence.ts";
import { translate, translateCodon } from "../genes/genetic_code.ts";
import { residueNumber, type TranscriptLayout } from "../genes/transcript_layout.ts";
import type { Placement } from "./placement.ts";
import { type Change, overlaps } from "./stranded_change.ts";

/** Nothing when the change leaves the codon alone, or when an end of it lies outside the exons. */
export type CodonFate = "lost" | "retained" | undefined;

/** `moved`: the bases change, but the whole CDS still follows, so only the 5' UTR's length differs. */
export function startCodonFate(
  { cdnaStart, cdnaEnd }: Placement,
  alt: string,
  sequence: CodingSequence,
): CodonFate | "moved" {
  const { leader, bases, code } = sequence;
  if (!sequence.hasStart || cdnaStart === undefined || cdnaEnd === undefined) return undefined;
  if (!overlaps({ start: cdnaStart, end: cdnaEnd }, leader.length + 1, leader.length + 3)) return undefined;

  const spliced = leader + bases;
  const changed = spliced.slice(0, cdnaStart - 1) + alt + spliced.slice(cdnaEnd);
  if (changed.endsWith(bases)) return "moved";
  const starts = changed.startsWith(bases.slice(0, 3), leader.length) ||
    translateCodon(changed, leader.length, code) === "M";
  return starts ? "retained" : "lost";
}

/** For a change that runs from the CDS into the 3' UTR: do the bases that move up end the protein as before? */
export function stopCodonFate(
  { cdsStart, cdnaStart, cdnaEnd }: Placement,
  alt: string,
  sequence: CodingSequence,
  layout: TranscriptLayout,
): CodonFate {
  if (cdsStart === undefined || cdnaStart === undefined || cdnaEnd === undefined) return undefined;
  if (cdnaEnd <= layout.coding!.cdnaEnd || !sequence.protein.endsWith("*")) return undefined;
  const { bases, length, code } = sequence;
  const changed = bases.slice(0, cdsStart - 1) + alt + bases.slice(cdsStart + cdnaEnd - cdnaStart);
  const first = residueNumber(cdsStart) - 1;
  return translate(changed.slice(3 * first, length), code) === sequence.protein.slice(first)
    ? "retained"
    : "lost";
}

/**
 * For a deletion from before the transcript into its CDS. VEP calls it `coding_sequence_variant`, a MODIFIER,
 * which a filter on impact would hide.
 */
export function startBeyondEdge(
  change: Change,
  sequence: CodingSequence,
  layout: TranscriptLayout,
): CodonFate {
  return sequence.hasStart && change.start < layout.start && shortens(change) ? "lost" : undefined;
}

/** Likewise for a deletion from the CDS past the transcript's end. */
export function stopBeyondEdge(
  change: Change,
  sequence: CodingSequence,
  layout: TranscriptLayout,
): CodonFate {
  return sequence.protein.endsWith("*") && change.end > layout.end && shortens(change) ? "lost" : undefined;
}

function shortens({ ref, alt }: Change): boolean {
  return alt.length < ref.length;
}
