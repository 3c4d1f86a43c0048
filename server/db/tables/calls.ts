import type { Generated } from "kysely";
import type { ImportAccount } from "../../../contract/calls.ts";
import type { VariantType } from "../../../contract/effects.ts";
import type { AnalysisMetrics } from "../../../contract/metrics.ts";
import type { ReferenceManifest } from "../../../contract/reference.ts";
import type { AnnotationSummary } from "../../call_sets/annotation_summary.ts";

export interface CallTables {
  variants: {
    id: Generated<number>;
    assembly: string;
    contig: string;
    position: number;
    ref: string;
    alt: string;
  };
  annotations: {
    annotationVersion: string;
    variantId: number;
    summary: AnnotationSummary;
    /** See `searchTerms`. */
    terms: string[];
    /** Where `readAnnotations` finds the whole. */
    blockId: number;
  };
  annotationBlocks: {
    id: Generated<number>;
    variantIds: number[];
    lines: Uint8Array;
  };
  callSets: {
    id: Generated<number>;
    sampleId: number;
    analysisId: number;
    /** The sample's part in its analysis. */
    role: Generated<"proband" | "mother" | "father" | "tumour" | "normal">;
    reference: ReferenceManifest;
    /** The versions of the reference and of Readout, which together decide an annotation. */
    annotationVersion: string;
    /** Absent for an uploaded VCF. */
    metrics: AnalysisMetrics | null;
    /** Absent until the set is whole. */
    account: ImportAccount | null;
    createdAt: Generated<string>;
    /** While an annotation update fills the set: the one that it copies. */
    replacesId: number | null;
    /** When an annotation update replaced it. */
    retiredAt: string | null;
  };
  /** Only what filters and sorts. The rest is joined for the visible page. */
  calls: {
    id: Generated<number>;
    callSetId: number;
    variantId: number;
    /** 0 for a call. Any other row is one base of the MNV with this variant id, and shows only under Split MNV. */
    partOf: number;
    hasParts: boolean;
    /** As the reference spells it. */
    contig: string;
    /** Contig and position in one number: see `locus`. */
    locus: number;
    /** The length of REF. */
    span: number;
    variantType: VariantType;
    genotype: string | null;
    zygosity: "het" | "hom" | "unknown";
    depth: number | null;
    refDepth: number | null;
    altDepth: number | null;
    vaf: number | null;
    quality: number | null;
    genotypeQuality: number | null;
    abq: number | null;
    splitReads: boolean;
    /** Empty for PASS, absent where the caller did not filter. */
    filterCodes: string[] | null;
    failsFilter: boolean;
    homopolymer: boolean;
    repeat: boolean;
    sharesCodon: boolean;
    refMismatch: boolean;
    gene: string | null;
    transcript: string | null;
    hgvsc: string | null;
    hgvsp: string | null;
    inheritance: string | null;
    /** The rank of the shown consequence, 0 being the most severe; absent when not annotated. */
    severity: number | null;
    /** The one of `genes`, if there is just one. It is quicker to compare than an array. */
    onlyGene: string | null;
    /** In upper case. With `geneMasks`, the call's (gene, worst consequence) pairs. */
    genes: string[];
    /** One bit each: see `consequenceMask`. */
    geneMasks: number[];
    /** All of `geneMasks` together. */
    consequenceMask: number;
    clinvarValue: number | null;
    /** Ascending, it puts pathogenic first, and more stars first. */
    clinvarWeight: number;
    /** As annotated. Reviewers' decisions are laid over it by `acmgSql`. */
    acmgClass: number | null;
    acmgClassWithoutClinvar: number | null;
    predictor: string | null;
    predictorCategory: number | null;
    meanRankScore: number | null;
    maxAf: number | null;
    dbsnp: string | null;
    cosmic: string | null;
  };
}
