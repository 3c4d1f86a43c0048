import type { QualityCheck } from "../../contract/api/quality.ts";
import type { QualitySummary, QualityThresholds } from "../../contract/metrics.ts";
import { THRESHOLD_FIGURES, THRESHOLDS } from "../../contract/quality_labels.ts";
import { qualityWarnings } from "../../genomics/quality/quality_warnings.ts";

/** Each threshold that is set, judged by the rule that also gives a sample its warnings. */
export function checkThresholds(summary: QualitySummary, thresholds: QualityThresholds): QualityCheck[] {
  return THRESHOLDS.flatMap((threshold) => {
    const [limit, value] = [thresholds[threshold], summary[THRESHOLD_FIGURES[threshold]] ?? null];
    if (limit === undefined) return [];
    const passed = value === null ? null : qualityWarnings({ summary }, { [threshold]: limit }).length === 0;
    return { threshold, limit, value, passed };
  });
}
