import { z } from "zod";
import { ZYGOSITIES } from "../calls.ts";
import { CONSEQUENCES, IMPACTS } from "../consequences.ts";
import { TranscriptEffect, VARIANT_TYPES } from "../effects.ts";
import { ClinvarRecord } from "../evidence.ts";
import { Interpretation } from "./classes.ts";
import { FamilyCall } from "./family_call.ts";

const Text = z.string().nullable();
const Figure = z.number().nullable();

/** A variant on one transcript. HGVS comes without the accession: `c.68_69del`. */
export const EffectFields = z.object({
  gene: Text,
  transcript: Text,
  refseq: Text.describe("MANE's paired NM_ accession"),
  protein: Text,
  transcriptTag: TranscriptEffect.shape.tag.unwrap().nullable(),
  transcriptCaution: TranscriptEffect.shape.caution.unwrap().nullable()
    .describe("The genome does not spell this transcript out, so its HGVS and consequence may be wrong"),
  consequence: z.enum(CONSEQUENCES).nullable().describe("The most severe on this transcript"),
  consequences: z.array(z.enum(CONSEQUENCES)),
  impact: z.enum(IMPACTS).nullable(),
  exon: Text,
  intron: Text,
  hgvsc: Text,
  hgvscFull: Text.describe("With the transcript's accession"),
  hgvsp: Text,
  cdnaPosition: Text,
  cdsPosition: Text,
  proteinPosition: Text,
  aminoAcids: Text,
  codons: Text,
  distance: Figure,
});
export type EffectFields = z.infer<typeof EffectFields>;

/** Carriers among those who passed QC on targets that include the site. Without any, the fraction is absent. */
export const InHouseFrequencies = z.object({
  projectFrequency: Figure,
  projectCarriers: z.number(),
  projectTotal: z.number(),
  somaticFrequency: Figure,
  somaticCarriers: z.number(),
  somaticTotal: z.number(),
  germlineFrequency: Figure,
  germlineCarriers: z.number(),
  germlineTotal: z.number(),
});
export type InHouseFrequencies = z.infer<typeof InHouseFrequencies>;

/** One call of one sample. */
export const VariantRow = z.object({
  callId: z.number().describe("The row's key; it changes with a re-run"),
  variantId: z.number().describe("The same in every sample and run"),
  sampleId: z.number(),
  sampleName: z.string(),
  selectionState: z.number().describe("0, 1 preselected, 2 signed out"),

  contig: z.string(),
  position: z.number(),
  ref: z.string(),
  alt: z.string(),
  variantType: z.enum(VARIANT_TYPES),
  partOf: Text.describe("For one base of a split MNV, that MNV as chrom-pos-ref-alt"),
  cytoband: Text,

  genotype: Text,
  zygosity: z.enum(ZYGOSITIES),
  vaf: Figure.describe("A fraction, 0 to 1"),
  depth: Figure,
  refDepth: Figure,
  altDepth: Figure,
  quality: Figure,
  genotypeQuality: Figure,
  abq: Figure,
  splitReads: z.boolean(),
  filterCodes: z.array(z.string()).nullable().describe(
    "Empty for PASS; absent where the caller did not filter",
  ),
  filterText: Text.describe("The failed filters in words"),
  filterReasons: z.array(z.object({ code: z.string(), description: Text })),
  family: FamilyCall.nullable().describe("For a proband or tumour whose family or pair has a current result"),
  calledIn: z.number().describe("How many of the samples asked about have the variant"),

  ...EffectFields.shape,
  geneConsequences: z.array(z.object({ gene: z.string(), consequence: z.enum(CONSEQUENCES) }))
    .describe("Each gene in reach, with its worst consequence on any transcript"),
  inheritance: Text.describe("Of the shown gene, as AD/AR"),
  omimMorbid: z.boolean().nullable(),

  homopolymer: z.boolean(),
  repeat: z.boolean(),
  sharesCodon: z.boolean(),
  worseElsewhere: z.boolean(),
  refMismatch: z.boolean(),
  unannotated: z.boolean(),

  clinvarValue: Figure.describe("1 benign to 5 pathogenic; 0 conflicting or other"),
  clinvarWeight: z.number(),
  clinvarSignificance: Text,
  clinvarStars: Figure,
  clinvarConflicting: z.boolean(),
  clinvarConditions: z.array(z.string()),
  clinvarAlleleId: Figure,
  clinvarLink: Text,
  clinvarRecord: ClinvarRecord.nullable(),
  maxAf: Figure,
  gnomadDoubtful: z.boolean().describe("gnomAD lists the allele, without a frequency to rely on"),
  dbsnp: Text,
  cosmic: Text,

  acmgClass: Figure,
  acmgReviewed: z.boolean().describe("A reviewer has changed criteria behind the ACMG class"),
  genebeClass: Figure,
  predictorCategory: Figure.describe("By the share of damaging predictions, in fifths: 1 few to 5 most"),
  predictor: Text.describe("As 7/9: damaging predictions, of all"),
  predictorStatus: z.enum(["danger", "warning", "info", "success"]).nullable().describe(
    "The category's colour",
  ),
  predictorLink: Text.describe("The path of the call that lists the predictors"),
  meanRankScore: Figure,
  mutpred: Figure.describe("MutPred's score"),

  ...InHouseFrequencies.shape,
  ...Interpretation.shape,
});
export type VariantRow = z.infer<typeof VariantRow>;
