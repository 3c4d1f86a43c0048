import type { Tone } from "../../components/tone.ts";
import type { VariantRow } from "../../contract/api/variants.ts";
import type { Impact } from "../../contract/consequences.ts";
import type { Format } from "../../contract/format.ts";
import { printVaf } from "../../contract/print_vaf.ts";
import type { AmpTier } from "../../contract/tiers.ts";
import { TRANSCRIPT_CAUTIONS } from "../../contract/transcript_cautions.ts";

type Site = Pick<VariantRow, "contig" | "position" | "ref" | "alt">;

export const IMPACT_TONES: Record<Impact, Tone> = {
  HIGH: "danger",
  MODERATE: "warning",
  LOW: "success",
  MODIFIER: "info",
};

export const SHORT_CLASSES: Record<number, string> = { 1: "B", 2: "LB", 3: "VUS", 4: "LP", 5: "P" };

export const TIER_TONES: Record<AmpTier, Tone> = {
  IA: "danger",
  IB: "danger",
  IIC: "warning",
  IID: "warning",
  III: "info",
  IV: "success",
};

export const ZYGOSITY_WORDS = {
  het: "Heterozygous",
  hom: "Homozygous or hemizygous",
  unknown: "Genotype unknown",
};

export function classTone(value: number): Tone {
  return ({ 5: "danger", 4: "warning", 3: "info", 2: "success", 1: "success" } as const)[value] ?? "neutral";
}

export function coordinates({ contig, position, ref, alt }: Site): string {
  return [contig, position, ref, alt].join("-");
}

export function variantName(row: Site & Pick<VariantRow, "gene" | "hgvsc">): string {
  return row.gene && row.hgvsc ? `${row.gene} ${row.hgvsc}` : coordinates(row);
}

/** The figures that a call is first judged by. One that is not known is left out. */
export function callFigures({ vaf, depth, maxAf }: VariantRow, format: Format): string[] {
  return [
    vaf !== null && `VAF ${printVaf(vaf, format)}`,
    depth !== null && `depth ${format.integer(depth)}`,
    maxAf !== null && `gnomAD ${format.frequency(maxAf)}`,
  ].filter((figure) => figure !== false);
}

/** What the sequence around a call, or its annotation, asks a reviewer to keep in mind. */
export function cautions(row: VariantRow): { label: string; text: string }[] {
  return [
    row.filterText !== null &&
    { label: "Failed a filter", text: `The call failed the caller's filters. ${row.filterText}` },
    row.refMismatch &&
    { label: "REF differs", text: "The call's REF is not what the reference genome has here." },
    row.unannotated && { label: "Unannotated", text: "The call could not be annotated with this reference." },
    row.transcriptCaution !== null &&
    { label: "Check HGVS", text: `${TRANSCRIPT_CAUTIONS[row.transcriptCaution]}.` },
    row.worseElsewhere &&
    {
      label: "Worse elsewhere",
      text: "Another transcript has a more severe consequence than the one shown.",
    },
    row.sharesCodon &&
    {
      label: "Shared codon",
      text: "Another call changes the same codon, so the joint change may differ from each.",
    },
    row.partOf !== null &&
    { label: "Part of MNV", text: `One base of the multi-base substitution ${row.partOf}.` },
    row.homopolymer && { label: "Homopolymer", text: "In a run of six or more equal bases." },
    row.repeat && { label: "Repeat", text: "In a tandem repeat." },
  ].filter((caution) => caution !== false);
}

export const TRANSCRIPT_TAGS = {
  mane_select: "MANE Select",
  mane_plus_clinical: "MANE Plus Clinical",
  canonical: "Canonical",
};
