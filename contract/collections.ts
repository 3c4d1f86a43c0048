interface CollectionRule {
  label: string;
  extensions: readonly string[];
  /** Users may upload and delete. Other collections hold what an analysis made. */
  writable: boolean;
}

export const COLLECTIONS = {
  q: { label: "FASTQ Files", extensions: ["gz", "fastq", "fq", "vcf", "bgz"], writable: true },
  v: { label: "Result Files", extensions: ["vcf"], writable: false },
  m: { label: "MultiQC & Metadata Files", extensions: ["csv", "html", "xlsx", "xls"], writable: false },
  b: { label: "BAM/BAI Files", extensions: ["bam", "bai"], writable: false },
} as const satisfies Record<string, CollectionRule>;

export type Collection = keyof typeof COLLECTIONS;
export const COLLECTION_KEYS = Object.keys(COLLECTIONS) as [Collection, ...Collection[]];

export const MAX_FILE_BYTES = 128e9;

/** The path of the resumable (tus) upload route. */
export const UPLOAD_PATH = "/ra/uploads";
