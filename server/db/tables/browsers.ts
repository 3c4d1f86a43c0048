import type { CallTables } from "./calls.ts";

type Shown =
  | "locus"
  | "span"
  | "contig"
  | "gene"
  | "transcript"
  | "hgvsc"
  | "hgvsp"
  | "dbsnp"
  | "severity"
  | "clinvarValue"
  | "clinvarWeight"
  | "maxAf";

export interface BrowsersTables {
  /** As annotated for the carrier that was indexed last. */
  labVariants: Pick<CallTables["calls"], Shown> & {
    workspaceId: number;
    analysisType: number;
    variantId: number;
    sampleCount: number;
    /** Of those samples, the ones that have it only as one base of an MNV. */
    mnvCount: number;
    annotationVersion: string;
    /** In upper case: its genes, its ids, and its change on every transcript. */
    terms: string[];
  };
  indexedCalls: {
    callSetId: number;
    /** The next batch starts after it. */
    lastVariantId: number;
    workspaceId: number;
    analysisType: number;
    isLast: boolean;
    genes: string[];
    /** The batch's calls in each of `genes`. */
    geneCounts: number[];
    variantIds: number[];
    mnvVariantIds: number[];
  };
}
