/** The files of a finished analysis, in its folder. */
export const VCF = "variants.vcf.gz";
export const BAM = "alignments.bam";
export const METRICS = "metrics.json";
export const TARGET_COVERAGE = "target_coverage.json";
export const GAPS = "gaps.json";
/** Only some analyses write these three. */
export const HOTSPOTS = "hotspots.json";
export const TARGET_COUNTS = "target_counts.tsv";
export const MICROSATELLITES = "microsatellites.json";
export const LOG = "run.log";
export const QC_DIR = "qc";

/** In the scratch folder only: a link to the reference's genome. */
export const FASTA = "genome.fa";

/** A tool's own report. MultiQC names the sample after the file. */
export function qcFile(sample: string, suffix: string): string {
  return `${QC_DIR}/${sample.replace(/[^\p{L}\p{N}_.+-]|^\./gu, "_").slice(0, 100)}.${suffix}`;
}
