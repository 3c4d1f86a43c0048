import type { CnvGene } from "./cnv.ts";

/** A project's copy-number analysis needs this many samples with reads. */
export const MIN_CNV_SAMPLES = 5;

export const CNV_STATUS = { tooFewSamples: 1, waiting: 2, failed: 3, running: 5, finished: 9 } as const;
export type CnvStatus = typeof CNV_STATUS[keyof typeof CNV_STATUS];

export const CNV_STATUS_LABELS: Record<CnvStatus, string> = {
  [CNV_STATUS.tooFewSamples]: `Waiting for upload of at least ${MIN_CNV_SAMPLES} samples`,
  [CNV_STATUS.waiting]: `At least ${MIN_CNV_SAMPLES} samples uploaded, waiting for CNV analysis to start`,
  [CNV_STATUS.failed]: "CNV analysis failed",
  [CNV_STATUS.running]: "CNV analysis in progress",
  [CNV_STATUS.finished]: "CNV analysis finished successfully",
};

/** `cnv` is a VCF's `<CNV>` record that does not say which way the change goes. */
export const CNV_KINDS = ["deletion", "duplication", "cnv"] as const;
export type CnvKind = typeof CNV_KINDS[number];

export const CNV_KIND_LABELS: Record<CnvKind, string> = {
  deletion: "Deletion",
  duplication: "Duplication",
  cnv: "Copy-number change",
};

/** As `BRCA1 exons 3-5`. */
export function describeCnvGene({ gene, exons, whole }: CnvGene): string {
  if (whole) return `${gene} (whole gene)`;
  if (exons === null) return `${gene} (intron)`;
  return `${gene} ${exons.includes("-") ? "exons" : "exon"} ${exons}`;
}
