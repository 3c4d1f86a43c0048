import type { QualityThresholds } from "./metrics.ts";
import { type Threshold, THRESHOLDS } from "./quality_labels.ts";
import {
  type AnalysisTypeName,
  type Application,
  type Assay,
  DEFAULT_MIN_DEPTH,
  DEFAULT_PADDING,
} from "./workflows.ts";

/** The two choices on which a workflow's other settings depend. */
export interface WorkflowKind {
  type: AnalysisTypeName;
  assay: Assay;
}

/** The assay, where none is named. */
export function impliedAssay({ primers, targets }: { primers?: unknown; targets?: unknown }): Assay {
  return primers ? "amplicon" : targets ? "capture" : "genome";
}

export interface WorkflowDefaults {
  padding: number;
  minDepth: number;
  thresholds: QualityThresholds;
}

const READ_QUALITY = { minQ30Fraction: 0.75, minAlignedFraction: 0.9 };

export const DEFAULT_QUALITY_THRESHOLDS: QualityThresholds = {
  minMeanDepth: 30,
  minFraction30x: 0.9,
  maxDuplicateFraction: 0.5,
  ...READ_QUALITY,
};

/** A tumour's variants are in few of the reads, so it needs far more depth, and deep libraries hold more duplicates. */
const SOMATIC_DEFAULTS: Record<Assay, WorkflowDefaults> = {
  capture: {
    padding: DEFAULT_PADDING,
    minDepth: 100,
    thresholds: { minMeanDepth: 200, minFraction30x: 0.95, maxDuplicateFraction: 0.8, ...READ_QUALITY },
  },
  amplicon: {
    // No read lies beyond an amplicon. This keeps splice sites, and indels that left-align out of a target.
    padding: 10,
    minDepth: 500,
    thresholds: { minMeanDepth: 1000, minFraction30x: 0.98, ...READ_QUALITY },
  },
  genome: {
    padding: DEFAULT_PADDING,
    minDepth: 30,
    thresholds: { ...DEFAULT_QUALITY_THRESHOLDS, minMeanDepth: 60 },
  },
};

export function workflowDefaults({ type, assay }: WorkflowKind): WorkflowDefaults {
  if (type === "somatic") return SOMATIC_DEFAULTS[assay];
  if (type === "microbiome") return { padding: 0, minDepth: 1, thresholds: {} };
  return { padding: DEFAULT_PADDING, minDepth: DEFAULT_MIN_DEPTH, thresholds: DEFAULT_QUALITY_THRESHOLDS };
}

/** Duplicates are not marked in amplicons. */
export function thresholdsOf(assay: Assay): Threshold[] {
  return THRESHOLDS.filter((threshold) => assay !== "amplicon" || threshold !== "maxDuplicateFraction");
}

/** The applications that may list such a workflow's projects. The first is the default. */
export function applicationsFor({ type, assay }: WorkflowKind): Application[] {
  if (type === "microbiome") return ["genetify"];
  return type === "somatic" && assay === "amplicon" ? ["fastras", "gens", "comgens"] : ["gens", "comgens"];
}

const ALIGNED = {
  applies: ({ type }: WorkflowKind) => type !== "microbiome",
  to: "germline and somatic workflows",
};

/** The settings that only some workflows have. */
export const WORKFLOW_SETTINGS = {
  targets: { ...ALIGNED, name: "A targets file" },
  padding: { ...ALIGNED, name: "Padding" },
  minDepth: { ...ALIGNED, name: "A minimum depth" },
  thresholds: { ...ALIGNED, name: "A QC threshold" },
  hotspots: { ...ALIGNED, name: "A hotspots file" },
  primers: {
    name: "A primers file",
    applies: (kind) => ALIGNED.applies(kind) && kind.assay === "amplicon",
    to: "germline and somatic workflows whose assay is amplicon",
  },
  minVaf: { name: "The lowest VAF", applies: ({ type }) => type === "somatic", to: "somatic workflows" },
  polyT: { name: "A PolyT place", applies: ({ type }) => type === "germline", to: "germline workflows" },
} satisfies Record<string, { name: string; applies: (kind: WorkflowKind) => boolean; to: string }>;
export type WorkflowSetting = keyof typeof WORKFLOW_SETTINGS;

export function hasSetting(kind: WorkflowKind, setting: WorkflowSetting): boolean {
  return WORKFLOW_SETTINGS[setting].applies(kind);
}

export const WORKFLOW_FILES = ["targets", "primers", "hotspots"] as const;
export type WorkflowFile = typeof WORKFLOW_FILES[number];
