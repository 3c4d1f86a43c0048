import type { ThresholdChanges } from "../../contract/api/workflows.ts";
import type { QualityThresholds } from "../../contract/metrics.ts";
import { THRESHOLDS } from "../../contract/quality_labels.ts";

/** A threshold that is left out stays as it was, and null turns one off. */
export function mergeThresholds(base: QualityThresholds, changes: ThresholdChanges = {}): QualityThresholds {
  return Object.fromEntries(THRESHOLDS.flatMap((key) => {
    const limit = changes[key] === undefined ? base[key] : changes[key];
    return typeof limit === "number" ? [[key, limit]] : [];
  }));
}
