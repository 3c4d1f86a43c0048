import { type Consequence, CONSEQUENCE_IMPACT, severityRank } from "../../contract/consequences.ts";
import type { TranscriptEffect } from "../../contract/effects.ts";
import type { Transcript } from "../genes/transcript.ts";
import { layoutOf, stranded, type TranscriptLayout } from "../genes/transcript_layout.ts";
import { addCodingEffect } from "./coding_effect.ts";
import { hgvsTranscript } from "./hgvs_transcript.ts";
import { formatRange, place } from "./placement.ts";
import { addSpliceTerms } from "./splice_terms.ts";
import { type Change, overlaps, type StrandedChange } from "./stranded_change.ts";

/** What a change, read along the transcript's strand, does to one transcript in reach. */
export function transcriptEffect(change: StrandedChange, transcript: Transcript): TranscriptEffect {
  const effect = blankEffect(transcript);
  const layout = layoutOf(transcript);
  if (change.end < layout.start) {
    effect.consequences.push("upstream_gene_variant");
    effect.distance = layout.start - Math.max(change.start, change.end);
  } else if (change.start > layout.end) {
    effect.consequences.push("downstream_gene_variant");
    effect.distance = Math.min(change.start, change.end) - layout.end;
  } else {
    describeWithin(effect, change, layout);
    effect.caution = transcript.caution;
    if (effect.consequences.length > 1) effect.consequences.sort((a, b) => severityRank(a) - severityRank(b));
    effect.impact = CONSEQUENCE_IMPACT[effect.consequences[0]];
  }
  return effect;
}

function describeWithin(effect: TranscriptEffect, change: StrandedChange, layout: TranscriptLayout): void {
  const terms = effect.consequences;
  addExonNumbers(effect, change, layout);
  const shifted = change.shifted(layout.end);
  effect.hgvsc = hgvsTranscript(shifted, change, layout);
  const placement = place(change, layout);
  effect.cdnaPosition = formatRange(placement.cdnaStart, placement.cdnaEnd);

  const overriding = overridingTerm(change, layout);
  if (overriding) {
    terms.push(overriding);
    return;
  }
  const touchesExon = effect.exon !== undefined;
  addSpliceTerms(terms, change, layout, touchesExon);
  const { coding } = layout;
  if (!coding) {
    terms.push(touchesExon ? "non_coding_transcript_exon_variant" : "non_coding_transcript_variant");
  } else if (touchesExon || effect.cdnaPosition) addCodingEffect(effect, change, shifted, placement, layout);
  else if (terms.length === 0) {
    // In a gap too short to be an intron.
    const utr = change.end < coding.start ? "5_prime_UTR_variant" : "3_prime_UTR_variant";
    terms.push(overlaps(change, coding.start, coding.end) ? "coding_sequence_variant" : utr);
  }
  if (effect.biotype === "nonsense_mediated_decay") terms.push("NMD_transcript_variant");
}

/** The terms that stand alone. */
function overridingTerm(change: Change, layout: TranscriptLayout): Consequence | undefined {
  if (change.start <= layout.start && change.end >= layout.end) {
    if (change.alt.length < change.ref.length) return "transcript_ablation";
    return layout.coding ? "coding_transcript_variant" : "non_coding_transcript_variant";
  }
  const { matureMirnas, strand } = layout.transcript;
  const inMature = matureMirnas?.some(({ start, end }) => overlaps(stranded(change, strand), start, end));
  return inMature ? "mature_miRNA_variant" : undefined;
}

/** Numbers count from 1, so intron `n` follows the exon at index `n - 1`. */
function addExonNumbers(effect: TranscriptEffect, change: Change, layout: TranscriptLayout): void {
  const { exons } = layout;
  const first = layout.exonFrom(change.start);
  const reached = Math.min(layout.exonFrom(change.end), exons.length - 1);
  const last = change.end >= exons[reached].start ? reached : reached - 1;
  if (first <= last) effect.exon = `${formatRange(first + 1, last + 1)}/${exons.length}`;
  const firstIntron = Math.max(1, change.start < exons[first].start ? first : first + 1);
  if (firstIntron <= reached) effect.intron = `${formatRange(firstIntron, reached)}/${exons.length - 1}`;
}

/** Every field is present from the start, so that all effects share one shape in V8. */
function blankEffect(transcript: Transcript): TranscriptEffect {
  return {
    gene: transcript.gene,
    transcript: transcript.id,
    refseq: transcript.refseq,
    protein: transcript.protein,
    source: transcript.source,
    biotype: transcript.biotype,
    strand: transcript.strand,
    tag: transcript.tag,
    consequences: [],
    impact: "MODIFIER",
    exon: undefined,
    intron: undefined,
    hgvsc: undefined,
    hgvsp: undefined,
    cdnaPosition: undefined,
    cdsPosition: undefined,
    proteinPosition: undefined,
    aminoAcids: undefined,
    codons: undefined,
    distance: undefined,
    caution: undefined,
  };
}
