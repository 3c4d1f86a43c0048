interface CollectionRule {
  label: string;
  extensions: readonly string[];
  /** Users may upload and delete. Other collections hold what an analysis made. */
  writable: boolean;
  /** By default `MAX_FILE_BYTES`. */
  maxBytes?: number;
}

const DOCUMENTS = "pdf csv tsv xlsx docx doc html htm odt ods mkv jpg png".split(" ");

/** The one collection of an external examination. All others are a project's or a sample's. */
export const EXTERNAL_COLLECTION = "f_examinations_ext";

export const COLLECTIONS = {
  q: { label: "FASTQ Files", extensions: ["gz", "fastq", "fq", "vcf", "bgz"], writable: true },
  v: { label: "Result Files", extensions: ["vcf"], writable: false },
  m: { label: "MultiQC & Metadata Files", extensions: ["csv", "html", "xlsx", "xls"], writable: false },
  o: { label: "Other Files", extensions: DOCUMENTS, writable: true },
  b: { label: "BAM/BAI Files", extensions: ["bam", "bai"], writable: false },
  cnv: { label: "CNV Files", extensions: ["tsv", "csv", "bed", "txt", "xlsx"], writable: false },
  gf: { label: "Result Files", extensions: ["csv"], writable: true },
  gf_qc: { label: "Quality Control", extensions: ["csv", "pdf"], writable: true },
  gf_r: { label: "Metadata", extensions: ["csv"], writable: true },
  [EXTERNAL_COLLECTION]: {
    label: "Examination Files",
    extensions: [...DOCUMENTS, "jpeg", "tif"],
    writable: true,
    maxBytes: 2 ** 30,
  },
} as const satisfies Record<string, CollectionRule>;

export type Collection = keyof typeof COLLECTIONS;
export const COLLECTION_KEYS = Object.keys(COLLECTIONS) as [Collection, ...Collection[]];

/** A collection, and whose it is. A project's collection also holds its samples' files. */
export interface FilePlace {
  collection: Collection;
  projectId?: number;
  sampleId?: number;
  externalExaminationId?: number;
}

export const MAX_FILE_BYTES = 128e9;

/** The path of the resumable (tus) upload route. */
export const UPLOAD_PATH = "/ra/uploads";

function maxFileBytes(collection: Collection): number {
  return (COLLECTIONS[collection] as CollectionRule).maxBytes ?? MAX_FILE_BYTES;
}

export function hasExtension(name: string, extensions: readonly string[]): boolean {
  return extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`));
}

export function listExtensions(extensions: readonly string[]): string {
  return extensions.map((extension) => `.${extension}`).join(", ");
}

/** Why the collection does not take a file of this name, or nothing if it does. */
export function wrongExtension(name: string, collection: Collection): string | undefined {
  const { extensions, label } = COLLECTIONS[collection];
  if (hasExtension(name, extensions)) return undefined;
  return `${name || "This file"} does not belong in ${label}, which takes ${listExtensions(extensions)}.`;
}

/** Why a file of this size is too large for the collection, or nothing if it is not. */
export function overLimit(name: string, size: number, collection: Collection): string | undefined {
  const limit = maxFileBytes(collection);
  if (size <= limit) return undefined;
  return `${name} is over the limit of ${
    limit % 1e9 === 0 ? `${limit / 1e9} GB` : `${limit / 2 ** 30} GiB`
  }.`;
}
