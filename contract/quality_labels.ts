import type { PicardFigures, QualityCheck } from "./api/quality.ts";
import { ABSENT, type Format } from "./format.ts";
import type { QualitySummary, QualityThresholds } from "./metrics.ts";
import type { Assay } from "./workflows.ts";

export type Unit = "count" | "bases" | "depth" | "fraction" | "percent" | "number";

export interface Figure {
  label: string;
  unit: Unit;
  tip?: string;
}

export type Threshold = keyof QualityThresholds;

/** Readout's own figures, in the order of showing. */
export const SUMMARY_FIGURES: Record<keyof QualitySummary, Figure> = {
  totalReads: { label: "Total reads", unit: "count", tip: "Before trimming. A pair is two reads." },
  meanDepth: { label: "Mean depth", unit: "depth" },
  medianDepth: { label: "Median depth", unit: "depth" },
  fraction30x: { label: "Target bases ≥ 30×", unit: "fraction" },
  fraction100x: { label: "Target bases ≥ 100×", unit: "fraction" },
  duplicateFraction: { label: "Duplicate reads", unit: "fraction", tip: "Not marked in amplicon data." },
  q30Fraction: { label: "Bases ≥ Q30", unit: "fraction", tip: "Before trimming." },
  alignedFraction: { label: "Aligned reads", unit: "fraction" },
  onTargetFraction: { label: "Reads on target", unit: "fraction", tip: "They overlap a padded target." },
};
export const SUMMARY_KEYS = Object.keys(SUMMARY_FIGURES) as (keyof QualitySummary)[];

export const THRESHOLD_FIGURES: Record<Threshold, keyof QualitySummary> = {
  minMeanDepth: "meanDepth",
  minFraction30x: "fraction30x",
  maxDuplicateFraction: "duplicateFraction",
  minQ30Fraction: "q30Fraction",
  minAlignedFraction: "alignedFraction",
};
export const THRESHOLDS = Object.keys(THRESHOLD_FIGURES) as Threshold[];

/** Picard's figures under their headings. */
export const PICARD_FIGURES: Record<string, Partial<Record<keyof PicardFigures, Figure>>> = {
  Reads: {
    totalReads: { label: "Reads after trimming", unit: "count" },
    pfUniqueReads: { label: "Unique reads", unit: "count", tip: "Not marked as duplicates." },
    pctPfUqReads: { label: "Unique, of all reads", unit: "fraction" },
    pfUqReadsAligned: { label: "Unique aligned reads", unit: "count" },
    pctPfUqReadsAligned: { label: "Aligned, of unique reads", unit: "fraction" },
    duplicateFraction: { label: "Bases in duplicates", unit: "fraction" },
    pctExcAdapter: { label: "Bases in adapter reads", unit: "fraction" },
  },
  Coverage: {
    meanTargetCoverage: { label: "Mean target coverage", unit: "depth" },
    medianDepth: { label: "Median target coverage", unit: "depth" },
    minTargetCoverage: { label: "Lowest coverage", unit: "depth" },
    maxTargetCoverage: { label: "Highest coverage", unit: "depth" },
    zeroCvgTargetsPct: { label: "Targets with no coverage", unit: "fraction" },
    fold80Penalty: {
      label: "Fold-80 base penalty",
      unit: "number",
      tip: "How many times more sequencing would bring 80% of the covered bases to the mean. 1 is even.",
    },
    hetSnpSensitivity: { label: "Het. SNP sensitivity", unit: "fraction", tip: "In theory, at this depth." },
    hetSnpQ: { label: "The same, Phred-scaled", unit: "count" },
  },
  Enrichment: {
    genomeSize: { label: "Genome size", unit: "bases" },
    targetTerritory: { label: "Target size", unit: "bases" },
    pctSelectedBases: { label: "Bases on or near targets", unit: "fraction", tip: "Within 250 bp." },
    pctOffBait: { label: "Bases off target", unit: "fraction" },
    atDropout: { label: "AT dropout", unit: "percent", tip: "Reads that AT-rich targets fall short by." },
    gcDropout: { label: "GC dropout", unit: "percent", tip: "Reads that GC-rich targets fall short by." },
  },
};

export const ASSAY_LABELS: Record<Assay, string> = {
  capture: "Hybrid capture",
  amplicon: "Amplicons",
  genome: "Whole genome",
};

export const NO_READS = "This sample came as a VCF, so it has no reads to check.";

export function printFigure(value: number | null | undefined, unit: Unit, format: Format): string {
  if (value === null || value === undefined) return ABSENT;
  const print: Record<Unit, () => string> = {
    count: () => format.integer(value),
    bases: () => `${format.integer(value)} bp`,
    depth: () => `${format.decimal(value, Number.isInteger(value) ? 0 : 1)}×`,
    fraction: () => format.percent(value),
    percent: () => format.percent(value / 100),
    number: () => format.decimal(value, 2),
  };
  return print[unit]();
}

export function isMaximum(threshold: Threshold): boolean {
  return threshold.startsWith("max");
}

export function thresholdFigure(threshold: Threshold): Figure {
  return SUMMARY_FIGURES[THRESHOLD_FIGURES[threshold]];
}

/** A threshold as people type it: a depth, or a percentage. */
export function typedLimit(threshold: Threshold, limit: number): number {
  return Number((thresholdFigure(threshold).unit === "fraction" ? limit * 100 : limit).toFixed(4));
}

/** `≥ 90 %`, with all of its digits. */
export function printLimit(threshold: Threshold, limit: number, format: Format): string {
  const digits = String(typedLimit(threshold, limit)).split(".")[1]?.length ?? 0;
  const number = thresholdFigure(threshold).unit === "depth"
    ? `${format.decimal(limit, digits)}×`
    : format.percent(limit, digits);
  return `${isMaximum(threshold) ? "≤" : "≥"} ${number}`;
}

export interface JudgedFigure extends Figure {
  key: keyof QualitySummary;
  text: string;
  /** Absent without a threshold. */
  limit?: string;
  /** Absent without a threshold or without a value. */
  passed?: boolean;
}

/** A sample's figures as every screen and report prints them. */
export function judgeFigures(
  summary: Partial<Record<keyof QualitySummary, number | null>>,
  checks: QualityCheck[],
  format: Format,
): JudgedFigure[] {
  return SUMMARY_KEYS.map((key) => {
    const figure = SUMMARY_FIGURES[key];
    const check = checks.find(({ threshold }) => THRESHOLD_FIGURES[threshold] === key);
    const value = check?.passed === false
      ? roundMiss(check.threshold, check.limit, check.value!)
      : summary[key];
    return {
      ...figure,
      key,
      text: printFigure(value, figure.unit, format),
      limit: check && printLimit(check.threshold, check.limit, format),
      passed: check?.passed ?? undefined,
    };
  });
}

/** A figure that misses its limit, rounded for print as any other, unless it would then read as meeting it. */
export function roundMiss(threshold: Threshold, limit: number, value: number): number {
  const steps = thresholdFigure(threshold).unit === "depth" ? 10 : 1000;
  const scaled = Number((value * steps).toFixed(6));
  const nearest = Math.round(scaled) / steps;
  if (isMaximum(threshold)) return nearest > limit ? nearest : Math.ceil(scaled) / steps;
  return nearest < limit ? nearest : Math.floor(scaled) / steps;
}
