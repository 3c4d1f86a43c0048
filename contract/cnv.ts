import { z } from "zod";
import { CNV_KINDS } from "./cnv_words.ts";

export const CnvGene = z.object({
  gene: z.string(),
  transcript: z.string(),
  exons: z.string().nullable().describe("As 3 or 3-5, in the transcript's order; absent within an intron"),
  exonCount: z.number().describe("Of the transcript"),
  whole: z.boolean().describe("All coding exons are inside; of a non-coding gene, all exons"),
  omimMorbid: z.boolean().nullable().describe("Absent where HPO is not installed"),
});
export type CnvGene = z.infer<typeof CnvGene>;

/** A deletion or duplication in one sample. A figure that its source does not give is absent, never zero. */
export const CnvCall = z.object({
  cnvKind: z.enum(CNV_KINDS),
  contig: z.string(),
  start: z.number().describe("1-based. From read depth, the first base of the first target"),
  end: z.number().describe("Inclusive"),
  coordinates: z.string(),
  length: z.number(),
  copyNumber: z.number().nullable(),
  normalCopyNumber: z.number().nullable().describe("2, or 1 on a male's X and Y"),
  readRatio: z.number().nullable().describe("Observed over expected"),
  readsObserved: z.number().nullable(),
  readsExpected: z.number().nullable(),
  binCount: z.number().nullable().describe("The targets that it spans"),
  targetNames: z.string().optional().describe("Of its first and last target, where they have names"),
  bayesFactor: z.number().nullable().describe("log10, against the normal copy number"),
  genes: z.array(z.string()).describe("Disease genes first"),
  geneDetails: z.array(CnvGene).describe("In the order of genes"),
  cytoband: z.string().nullable(),
  omimMorbid: z.boolean().nullable().describe("One of its genes is; absent where HPO is not installed"),
  dosageClass: z.number().nullable().describe("A suggestion, 1 to 5; absent where it could not be judged"),
  dosageLabel: z.string(),
  dosageReason: z.string(),
  source: z.enum(["read_depth", "vcf"]),
  notes: z.array(z.string()).describe("Cautions, such as that other samples of the project share it"),
});
export type CnvCall = z.infer<typeof CnvCall>;

export const CnvRow = z.object({
  cnvId: z.number().describe("The same for the same assembly, contig, start, end and kind"),
  sampleId: z.number(),
  sampleName: z.string(),
  ...CnvCall.shape,
  backgroundColor: z.string().nullable().describe("A CSS colour that follows the class"),
});
export type CnvRow = z.infer<typeof CnvRow>;

export const UnassessedRegion = z.object({
  coordinates: z.string(),
  label: z.string().describe("As BRCA1 exon 2; may be empty"),
  binCount: z.number(),
  reason: z.string(),
});
export type UnassessedRegion = z.infer<typeof UnassessedRegion>;

/** How far a sample's CNV table can be trusted. An empty table means "none found" only where `assessed`. */
export const CnvAssessment = z.object({
  assessed: z.boolean(),
  reason: z.string().nullable().describe("Why it was not assessed, and what to do"),
  pending: z.boolean().describe("An analysis is waiting or running, so this may still change"),
  source: z.enum(["read_depth", "vcf"]).nullable(),
  referenceVersion: z.string().optional().describe("Of the reference that gave the genes and classes"),
  referenceSampleIds: z.array(z.number()),
  correlation: z.number().nullable().describe("Of its counts with those of its reference samples"),
  inferredSex: z.enum(["female", "male"]).nullable(),
  targetCount: z.number().nullable(),
  unassessedCount: z.number().describe("The targets on which a one-copy loss could not be seen"),
  unassessed: z.array(UnassessedRegion).describe("Runs of those targets; on a large panel, the first only"),
  warnings: z.array(z.string()),
});
export type CnvAssessment = z.infer<typeof CnvAssessment>;

export const CnvPlotPoint = z.object({
  start: z.number(),
  end: z.number(),
  exons: z.string().nullable(),
  readsObserved: z.number(),
  readsExpected: z.number().nullable(),
  readRatio: z.number().nullable().describe("Absent where no reads are expected"),
  low: z.number().nullable().describe("With high, where 99% of ratios fall at the normal copy number"),
  high: z.number().nullable(),
  assessed: z.boolean(),
  cnvKind: z.enum(CNV_KINDS).nullable().describe("Of the call that it lies in"),
});
export type CnvPlotPoint = z.infer<typeof CnvPlotPoint>;

/** A gene's targets, in genome order. */
export const CnvPlot = z.object({
  gene: z.string(),
  transcript: z.string().nullable(),
  strand: z.number().describe("1 or -1"),
  contig: z.string(),
  points: z.array(CnvPlotPoint),
});
export type CnvPlot = z.infer<typeof CnvPlot>;
