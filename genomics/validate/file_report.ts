export const FORMAT_LABELS = {
  fastq: "FASTQ",
  vcf: "VCF",
  bed: "BED",
  interval_list: "Picard interval list",
  fasta: "FASTA",
  gff3: "GFF3",
  gtf: "GTF",
  sample_sheet: "sample sheet",
  counts: "count matrix",
  list: "list",
  ped: "pedigree",
} as const;

export type FileFormat = keyof typeof FORMAT_LABELS;

/** What a readable file holds. */
export interface Contents {
  /** For people, a line each. */
  summary: string[];
  /** The same for scripts. */
  facts: Record<string, unknown>;
  warnings: string[];
}

export interface FileReport extends Contents {
  path: string;
  /** Absent when the file is none that Readout reads. */
  format?: FileFormat;
  ok: boolean;
  /** Why the file is refused. */
  error?: string;
}
