import { STATUS } from "./statuses.ts";

export const BROWSER_PAGE_SIZES = [10, 25, 50, 100] as const;

export const EXAM_SORTS = ["sample", "patient", "project", "workflow", "status", "created"] as const;
export const LAB_VARIANT_SORTS = [
  "class",
  "gene",
  "position",
  "consequence",
  "clinvar",
  "gnomad",
  "carriers",
] as const;

/** What naming a gene asks of a sample. */
export const GENE_MODES = {
  variant: "Has a variant in",
  pathogenic: "Has a pathogenic variant in",
  tested: "Tested for",
} as const;
export type GeneMode = keyof typeof GENE_MODES;
export const GENE_MODE_KEYS = Object.keys(GENE_MODES) as GeneMode[];

/** The statuses that share a label on screen. */
export const STATUS_GROUPS = {
  missing: [STATUS.missingData],
  new: [STATUS.new],
  uploaded: [STATUS.uploaded],
  wrong: [STATUS.wrong],
  submitted: [STATUS.submitted],
  running: [STATUS.aligning, STATUS.calling, STATUS.annotating],
  finished: [STATUS.finished, STATUS.finishedWithWarnings],
  passed: [STATUS.passed, STATUS.microbiomePassed],
  signed: [STATUS.signedOut],
} as const;

export const CLASS_GROUPS = {
  pathogenic: "Pathogenic for the lab or ClinVar",
  classified: "Classified by the lab",
  unclassified: "Not classified by the lab",
} as const;
export type ClassGroup = keyof typeof CLASS_GROUPS;
export const CLASS_GROUP_KEYS = Object.keys(CLASS_GROUPS) as ClassGroup[];
