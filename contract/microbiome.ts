import type { MicrobiomeMetrics } from "./microbiome_metrics.ts";

/** A stretch of the 16S gene seldom tells species apart, so names end at the genus. */
export const RANKS = ["domain", "phylum", "class", "order", "family", "genus"] as const;
export type Rank = typeof RANKS[number];

/** A name for each of `RANKS`, or null where there is none. */
export type Lineage = (string | null)[];

export interface Taxon {
  lineage: Lineage;
  reads: number;
}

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
  unmerged: "Mates not merged",
  tooShort: "Too short",
  lowQuality: "Low quality",
  noise: "Too rare, or noise",
  chimeric: "Chimeric",
  not16s: "Not 16S",
  host: "Chloroplast, mitochondrion or eukaryote",
} as const;
export type Loss = keyof typeof LOSSES;
export const LOSS_KEYS = Object.keys(LOSSES) as Loss[];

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
