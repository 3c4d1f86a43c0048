import { PicardFigures, type SampleQuality } from "../../contract/api/quality.ts";
import type { PicardMetrics } from "../../contract/metrics.ts";
import { wireName } from "../../contract/wire_names.ts";

/** The amplicon metrics have the same figures under other names. */
const AMPLICON_COLUMNS: Record<string, string> = {
  pct_selected_bases: "pct_amplified_bases",
  pct_off_bait: "pct_off_amplicon",
};

const ALWAYS_CHARTED = 100;

/** On the wire these figures have Picard's own column names. */
export function picardFigures({ kind, values }: PicardMetrics): PicardFigures {
  const entries = Object.keys(PicardFigures.shape).map((key) => {
    const column = wireName(key);
    return [key, values[(kind === "amplicon" && AMPLICON_COLUMNS[column]) || column] ?? null];
  });
  return Object.fromEntries(entries) as PicardFigures;
}

/** Picard's levels run up to 100,000x. The empty ones at the end are left out. */
export function depthChart({ values }: PicardMetrics): SampleQuality["depthChart"] {
  return Object.entries(values).flatMap(([column, fraction]) => {
    const threshold = Number(/^pct_target_bases_(\d+)x$/.exec(column)?.[1]);
    if (!threshold || fraction === null || (fraction === 0 && threshold > ALWAYS_CHARTED)) return [];
    return { label: `${threshold}X`, threshold, percent: Number((fraction * 100).toFixed(4)) };
  }).sort((a, b) => a.threshold - b.threshold);
}
