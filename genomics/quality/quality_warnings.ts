import type { QualitySummary, QualityThresholds } from "../../contract/metrics.ts";

const RULES: [keyof QualityThresholds, keyof QualitySummary, string][] = [
  ["minMeanDepth", "meanDepth", "Mean depth"],
  ["minFraction30x", "fraction30x", "The share of target bases at 30x or more"],
  ["maxDuplicateFraction", "duplicateFraction", "The share of duplicate reads"],
  ["minQ30Fraction", "q30Fraction", "The share of bases at Q30 or more"],
  ["minAlignedFraction", "alignedFraction", "The share of reads that align"],
];

/** One sentence for each threshold that a sample misses. A value on the threshold meets it. */
export function qualityWarnings(
  { summary }: { summary: QualitySummary },
  thresholds: QualityThresholds,
): string[] {
  return RULES.flatMap(([threshold, metric, label]) => {
    const [limit, value] = [thresholds[threshold], summary[metric]];
    if (limit === undefined || value === undefined) return [];
    const isMaximum = threshold.startsWith("max");
    if (isMaximum ? value <= limit : value >= limit) return [];
    const [scale, unit] = metric === "meanDepth" ? [1, "x"] : [100, "%"];
    // Rounded away from the limit, so that a near miss never reads as equal to it.
    const shown = (isMaximum ? Math.ceil : Math.floor)(Number((value * scale * 10).toFixed(6))) / 10;
    const bound = isMaximum ? "above the maximum" : "below the minimum";
    return `${label} is ${shown}${unit}, ${bound} of ${Number((limit * scale).toFixed(4))}${unit}.`;
  });
}
