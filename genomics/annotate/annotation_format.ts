import type { TranscriptEffect } from "../../contract/effects.ts";
import type { VcfRecord } from "../formats/vcf/read_vcf.ts";

export const UNANNOTATED = {
  not_sequence: "its ALT is not spelled in bases",
  no_change: "it has no ALT that differs from REF",
  outside_reference: "the reference has no sequence there",
  ref_mismatch: "its REF differs from the reference",
};
export type Unannotated = keyof typeof UNANNOTATED;

export interface AnnotatedAllele {
  alt: string;
  /** The transcript to show comes first. None means intergenic, unless the allele is `unannotated`. */
  effects: TranscriptEffect[];
  unannotated?: Unannotated;
}

export interface AnnotationFormat {
  header: string;
  /** Whole lines, each with its line end. */
  lines(record: VcfRecord, alleles: AnnotatedAllele[]): string;
}

/** Ensembl VEP's names for the fields of one allele on one transcript. */
export const EFFECT_FIELDS = [
  "Feature",
  "SYMBOL",
  "STRAND",
  "Consequence",
  "IMPACT",
  "EXON",
  "INTRON",
  "HGVSc",
  "HGVSp",
  "cDNA_position",
  "CDS_position",
  "Protein_position",
  "Amino_acids",
  "Codons",
];

/** The values of `EFFECT_FIELDS`, joined by `s`. One template, since this runs for every row. */
export function effectFields(
  effect: TranscriptEffect,
  s: string,
  feature: string = effect.transcript,
  protein: string | undefined = effect.protein,
): string {
  const { gene, strand, consequences, impact, exon = "", intron = "" } = effect;
  const { cdnaPosition = "", cdsPosition = "", proteinPosition = "", aminoAcids = "", codons = "" } = effect;
  const terms = consequences.length === 1 ? consequences[0] : consequences.join("&");
  const hgvsc = effect.hgvsc ? `${effect.transcript}:${effect.hgvsc}` : "";
  const hgvsp = effect.hgvsp && protein ? `${protein}:${effect.hgvsp}` : effect.hgvsp ?? "";
  return `${feature}${s}${gene}${s}${strand}${s}${terms}${s}${impact}${s}${exon}${s}${intron}${s}${hgvsc}${s}` +
    `${hgvsp}${s}${cdnaPosition}${s}${cdsPosition}${s}${proteinPosition}${s}${aminoAcids}${s}${codons}`;
}

/** The values of `EFFECT_FIELDS` for an allele with no transcript in reach. */
export const INTERGENIC_FIELDS = EFFECT_FIELDS.map((field) =>
  field === "Consequence" ? "intergenic_variant" : field === "IMPACT" ? "MODIFIER" : ""
);
