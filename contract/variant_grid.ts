/** b default filter, c custom filter, x all, p preselected, s signed out, d diagnoses, t PolyT. */
export const TABS = ["b", "c", "x", "p", "s", "d", "t", "cnv"] as const;
export type Tab = typeof TABS[number];

/** The other tabs ignore the filter. */
export const FILTERED_TABS: readonly Tab[] = ["b", "c"];

export const SELECTION_STATE = { none: 0, preselected: 1, signedOut: 2 } as const;

export const SEARCH_LABELS = {
  position: "Position",
  dbsnp: "dbSNP",
  gene: "Gene name",
  cosmic: "COSMIC ID",
  variantId: "ID VAR",
} as const;
export type SearchField = keyof typeof SEARCH_LABELS;

/**
 * Fields of a row, and `internalClass`, the higher of A and B. Ascending, `clinvarWeight` puts pathogenic first,
 * `phenotypeRank` the best score,
 * `tier` the strongest, and `consequence` and `impact` the most severe. Absent values come last either way; ties go
 * by position.
 */
export const SORT_KEYS = [
  "clinvarWeight",
  "clinvarValue",
  "selectionState",
  "classA",
  "classB",
  "internalClass",
  "phenotypeRank",
  "tier",
  "acmgClass",
  "genebeClass",
  "predictorCategory",
  "meanRankScore",
  "projectFrequency",
  "somaticFrequency",
  "germlineFrequency",
  "gene",
  "transcript",
  "dbsnp",
  "cosmic",
  "hgvsc",
  "hgvsp",
  "vaf",
  "depth",
  "refDepth",
  "altDepth",
  "variantType",
  "consequence",
  "impact",
  "quality",
  "genotypeQuality",
  "genotype",
  "maxAf",
  "position",
  "abq",
  "inheritance",
  "variantId",
  "sampleName",
] as const;
export type SortKey = typeof SORT_KEYS[number];
export type SortOrder = "ascending" | "descending";

export const DEFAULT_SORT_KEY: SortKey = "clinvarWeight";

/** The grid's height in pixels. */
export const GRID_SIZES = { "S": 300, "M": 400, "L": 600, "XL": 800, "XXL": 1100, "3XL": 1500 } as const;
export type GridSize = keyof typeof GRID_SIZES;

export const PAGE_SIZES = [5, 10, 20, 25, 50, 100, 200, 500, 1000] as const;
export const DEFAULT_PAGE_SIZE = 20;
export const MAX_PAGE_SIZE = 1000;
