import { z } from "zod";

/** A stretch of the 16S gene seldom tells species apart, so names end at the genus. */
export const RANKS = ["domain", "phylum", "class", "order", "family", "genus"] as const;
export type Rank = typeof RANKS[number];

/** A name for each of `RANKS`, or null where there is none. */
export const Lineage = z.array(z.string().nullable());
export type Lineage = z.infer<typeof Lineage>;

export const Taxon = z.object({ lineage: Lineage, reads: z.number() });
export type Taxon = z.infer<typeof Taxon>;

export const ENTEROTYPES = ["Bacteroides", "Prevotella", "Ruminococcus"] as const;
export type Enterotype = typeof ENTEROTYPES[number];

/** The share of the reads that the leading genus needs to give its name to the enterotype. */
export const MIN_ENTEROTYPE_SHARE = 0.05;
/** The bootstrap support that a name needs. */
export const MIN_CONFIDENCE = 0.8;

export const ENTEROTYPE_RULE =
  "The enterotype is named after the most abundant of Bacteroides, Prevotella and " +
  `Ruminococcus, if that genus has at least ${
    100 * MIN_ENTEROTYPE_SHARE
  }% of the reads. This is a rule of thumb ` +
  "for human stool, not a comparison with a cohort, and no diagnosis.";

/** Where reads are lost, in the order of the analysis. */
export const LOSSES = {
  unmerged: "Mates do not overlap",
  tooShort: "Too short",
  lowQuality: "Low quality",
  noise: "Like no sequence variant",
  chimeric: "Chimeric",
  not16s: "Not 16S",
  host: "Chloroplast, mitochondrion or eukaryote",
} as const;
export type Loss = keyof typeof LOSSES;
export const LOSS_KEYS = Object.keys(LOSSES) as Loss[];

export const MicrobiomeSummary = z.object({
  inputReads: z.number().describe("A pair counts as one read"),
  readsAfterAnalysis: z.number(),
  totalLoss: z.number().describe("The fraction of the input reads that was not kept"),
  sequenceVariants: z.number(),
  shannon: z.number().describe("Of the sequence variants, with the natural logarithm"),
  fbRatio: z.number().nullable().describe("Firmicutes over Bacteroidetes; absent without Bacteroidetes"),
  enterotype: z.enum(ENTEROTYPES).nullable(),
});
export type MicrobiomeSummary = z.infer<typeof MicrobiomeSummary>;

/** What `metrics.json` holds after a 16S analysis. */
export const MicrobiomeMetrics = z.object({
  sample: z.string(),
  reference: z.object({ version: z.string(), taxonomy: z.string(), synthetic: z.boolean() }),
  reads: z.object({
    lanes: z.number(),
    merged: z.boolean().describe("Pairs were merged. Otherwise single or first reads were analysed"),
    cutTo: z.number().nullable().describe("The length that unmerged reads were cut to"),
    primers: z.array(z.string()).describe("Those that were found and removed"),
  }),
  summary: MicrobiomeSummary,
  losses: z.array(z.object({ reason: z.enum(LOSS_KEYS), reads: z.number() })),
  taxa: z.array(Taxon).describe("Most reads first"),
  tools: z.record(z.string(), z.string()),
  commands: z.array(z.string()),
  warnings: z.array(z.string()),
});
export type MicrobiomeMetrics = z.infer<typeof MicrobiomeMetrics>;

export const REPORT_TYPES = { summary: "Summary report", full: "Full report", taxa: "Taxon table" } as const;
export type ReportType = keyof typeof REPORT_TYPES;
export const REPORT_TYPE_KEYS = Object.keys(REPORT_TYPES) as ReportType[];

export const NO_PRINTING =
  "This workspace does not print microbiome reports. The provider's administrator can enable them.";

export function rankLabel(rank: Rank): string {
  return rank[0].toUpperCase() + rank.slice(1);
}

/** How a sample's reads were prepared, in a few words. */
export function describeReads({ merged, cutTo, primers }: MicrobiomeMetrics["reads"]): string {
  return `${merged ? "Merged pairs" : `Single reads, cut to ${cutTo} bases`}; ` +
    (primers.length > 0 ? `primers ${primers.join(" and ")} removed` : "no primers found");
}
