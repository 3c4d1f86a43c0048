import type { QualitySummary, QualityThresholds } from "../../contract/metrics.ts";
import {
  isMaximum,
  roundMiss,
  type Threshold,
  THRESHOLD_FIGURES,
  THRESHOLDS,
  typedLimit,
} from "../../contract/quality_labels.ts";

const SUBJECTS: Record<Threshold, string> = {
  minMeanDepth: "Mean depth",
  minFraction30x: "The share of target bases at 30x or more",
  maxDuplicateFraction: "The share of duplicate reads",
  minQ30Fraction: "The share of bases at Q30 or more",
  minAlignedFraction: "The share of reads that align",
};

/** One sentence for each threshold that a sample misses. A value on the threshold meets it. */
export function qualityWarnings(
  { summary }: { summary: QualitySummary },
  thresholds: QualityThresholds,
): string[] {
  return THRESHOLDS.flatMap((threshold) => {
    const [limit, value] = [thresholds[threshold], summary[THRESHOLD_FIGURES[threshold]]];
    if (limit === undefined || value === undefined) return [];
    if (isMaximum(threshold) ? value <= limit : value >= limit) return [];
    const print = (figure: number): string =>
      `${typedLimit(threshold, figure)}${threshold === "minMeanDepth" ? "x" : "%"}`;
    const bound = isMaximum(threshold) ? "above the maximum" : "below the minimum";
    return `${SUBJECTS[threshold]} is ${print(roundMiss(threshold, limit, value))}, ${bound} of ${
      print(limit)
    }.`;
  });
}
