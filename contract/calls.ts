import { z } from "zod";
import type { Annotation } from "./annotation.ts";
import { CnvCall } from "./cnv.ts";
import type { Allele, VariantType } from "./effects.ts";

/** `hom` includes hemizygous. */
export const ZYGOSITIES = ["het", "hom", "unknown"] as const;
export type Zygosity = typeof ZYGOSITIES[number];

/** What a caller says of one allele in one sample. A figure that it does not give is absent, never zero. */
export interface CallSupport {
  /** This allele is 1, the reference 0 and any other allele `.`, so 1/2 gives `1/.` and `./1`. */
  genotype?: string;
  zygosity: Zygosity;
  depth?: number;
  refDepth?: number;
  altDepth?: number;
  /** A fraction, 0 to 1. */
  vaf?: number;
  quality?: number;
  genotypeQuality?: number;
  /** Mean base quality of the ALT reads. */
  abq?: number;
  splitReads: boolean;
  /** Absent when no filter was applied (`.`), empty for PASS. */
  filters?: string[];
}

export interface AnnotatedCall extends CallSupport {
  /** Trimmed and left-aligned, on the reference's name for the contig. */
  allele: Allele;
  type: VariantType;
  /** Another call of the sample changes the same codon, so the joint change may differ from each. */
  sharesCodon: boolean;
  /** REF differs from the reference genome. */
  refMismatch: boolean;
  /** Absent outside the reference. */
  annotation?: Annotation;
}

/** Where every line of a VCF went: `alleles` is `calls` plus all of `setAside`. */
export const ImportAccount = z.object({
  records: z.number().int(),
  /** Of `records`, those that name no allele: a gVCF's reference blocks, and ALT `.`. */
  referenceRecords: z.number().int().optional(),
  /** The ALT alleles of the other records, leaving out a gVCF's placeholders. */
  alleles: z.number().int().optional(),
  calls: z.number().int(),
  setAside: z.array(z.object({ reason: z.string(), count: z.number().int() })),
  /** Of `calls`, those outside the reference. */
  unannotated: z.number().int().optional(),
  /** Of `calls`, those whose REF differs from the reference genome. */
  refMismatches: z.number().int().optional(),
  /** Its copy-number records, until the server has moved them to the CNV table. */
  cnvs: z.array(CnvCall).optional(),
  warnings: z.array(z.string()),
  filterDescriptions: z.record(z.string(), z.string()),
});
export type ImportAccount = z.infer<typeof ImportAccount>;
