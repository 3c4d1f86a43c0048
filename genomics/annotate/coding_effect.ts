import type { TranscriptEffect } from "../../contract/effects.ts";
import { type CodingSequence, codingSequenceOf } from "../genes/coding_sequence.ts";
import { residueNumber, type TranscriptLayout } from "../genes/transcript_layout.ts";
import { codingTerms } from "./coding_terms.ts";
import { codonChange, formatCodons, formatResidues } from "./codon_change.ts";
import { hgvsProtein } from "./hgvs_protein.ts";
import { formatRange, place, type Placement } from "./placement.ts";
import { type Change, overlaps, type StrandedChange } from "./stranded_change.ts";
import { startBeyondEdge, startCodonFate, stopBeyondEdge, stopCodonFate } from "./terminal_codons.ts";

/** Adds what a change in the exons of a coding transcript does to its UTRs, CDS and protein. */
export function addCodingEffect(
  effect: TranscriptEffect,
  change: StrandedChange,
  shifted: Change,
  placement: Placement,
  layout: TranscriptLayout,
): void {
  const { consequences: terms } = effect;
  const { cdsStart, cdsEnd } = placement;
  const inCds = addRegionTerms(effect, change, placement, layout);
  if (!inCds) return;

  const sequence = codingSequenceOf(layout, change.genome);
  const start = startCodonFate(placement, change.alt, sequence) ?? startBeyondEdge(change, sequence, layout);
  effect.cdsPosition = formatRange(cdsStart, cdsEnd);
  effect.proteinPosition = formatRange(cdsStart && residueNumber(cdsStart), cdsEnd && residueNumber(cdsEnd));

  if (cdsStart !== undefined && cdsEnd !== undefined) {
    const codons = codonChange(sequence, cdsStart, cdsEnd, change.alt);
    effect.codons = formatCodons(codons);
    effect.aminoAcids = formatResidues(codons);
    if (start === "moved") terms.push("start_retained_variant");
    else terms.push(...codingTerms(codons, sequence, start));
  } else {
    const stop = stopCodonFate(placement, change.alt, sequence, layout) ??
      stopBeyondEdge(change, sequence, layout);
    if (start) terms.push(start === "lost" ? "start_lost" : "start_retained_variant");
    if (stop) terms.push(stop === "lost" ? "stop_lost" : "stop_retained_variant");
    if (!start && !stop) terms.push("coding_sequence_variant");
  }
  effect.hgvsp = proteinName(shifted === change ? placement : place(shifted, layout), shifted.alt, sequence);
}

/** Adds the UTR terms, and says whether the change touches the CDS. */
function addRegionTerms(
  { consequences: terms }: TranscriptEffect,
  change: Change,
  { cdnaStart, cdnaEnd, cdsStart }: Placement,
  layout: TranscriptLayout,
): boolean {
  const coding = layout.coding!;
  if (change.ref === "") {
    if (cdnaStart! <= coding.cdnaStart) terms.push("5_prime_UTR_variant");
    if (cdnaEnd! >= coding.cdnaEnd) terms.push("3_prime_UTR_variant");
    return cdsStart !== undefined;
  }
  if (touchesExonIn(change, layout, layout.start, coding.start - 1)) terms.push("5_prime_UTR_variant");
  if (touchesExonIn(change, layout, coding.end + 1, layout.end)) terms.push("3_prime_UTR_variant");
  return touchesExonIn(change, layout, coding.start, coding.end);
}

function touchesExonIn(change: Change, layout: TranscriptLayout, start: number, end: number): boolean {
  if (start > end || !overlaps(change, start, end)) return false;
  const exon = layout.exons[layout.exonFrom(Math.max(start, change.start))];
  return exon.start <= Math.min(end, change.end);
}

function proteinName(placement: Placement, alt: string, sequence: CodingSequence): string | undefined {
  const { cdsStart, cdsEnd } = placement;
  if (cdsStart === undefined || cdsEnd === undefined) return undefined;
  const start = startCodonFate(placement, alt, sequence);
  if (start === "lost") return "p.Met1?";
  return start === "moved" ? "p.Met1=" : hgvsProtein(codonChange(sequence, cdsStart, cdsEnd, alt), sequence);
}
