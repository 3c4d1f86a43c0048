import { z } from "zod";

/** The sources that variants are called and annotated with. */
export const SOURCE_KINDS = [
  "fasta",
  "genes",
  "mane",
  "clinvar",
  "gnomad",
  "dbsnp",
  "dbnsfp",
  "cosmic",
  "hpo",
  "hpoGenes",
  "hpoAnnotations",
  "icd11",
  "constraint",
  "dosage",
  "validity",
  "cytobands",
] as const;
export type SourceKind = typeof SOURCE_KINDS[number];

/** All that a reference can hold. */
export const REFERENCE_KINDS = [...SOURCE_KINDS, "taxonomy"] as const;
export type ReferenceKind = typeof REFERENCE_KINDS[number];

export const SOURCE_LABELS: Record<ReferenceKind, string> = {
  fasta: "Genome",
  genes: "Gene model",
  mane: "MANE",
  clinvar: "ClinVar",
  gnomad: "gnomAD",
  dbsnp: "dbSNP",
  dbnsfp: "dbNSFP",
  cosmic: "COSMIC",
  hpo: "HPO terms",
  hpoGenes: "HPO genes",
  hpoAnnotations: "HPO diseases",
  icd11: "ICD-11",
  constraint: "Gene constraint",
  dosage: "Dosage sensitivity",
  validity: "Gene-disease validity",
  cytobands: "Cytobands",
  taxonomy: "16S taxonomy",
};

export const ReferenceSource = z.object({
  /** The name of the file that it was made from; several are joined by commas. */
  file: z.string(),
  release: z.string().optional(),
  /** What was kept: contigs, transcripts, alleles, terms, rows or sequences. */
  records: z.number(),
  /** What was read but left out. */
  setAside: z.array(z.object({ reason: z.string(), count: z.number() })).optional(),
  warnings: z.array(z.string()).optional(),
  /** SHA-256 of the prepared content. */
  digest: z.string(),
});
export type ReferenceSource = z.infer<typeof ReferenceSource>;

export const REFERENCE_FORMAT = 1;

export const ReferenceManifest = z.object({
  format: z.literal(REFERENCE_FORMAT),
  /** A short hash of everything else here. */
  version: z.string(),
  assembly: z.string(),
  synthetic: z.boolean(),
  /** Empty where the reference has no genome. */
  contigs: z.array(z.object({ name: z.string(), length: z.number() })),
  /** A kind that is missing here is "not installed", which is not the same as "no entry". */
  sources: z.partialRecord(z.enum(REFERENCE_KINDS), ReferenceSource),
});
export type ReferenceManifest = z.infer<typeof ReferenceManifest>;
