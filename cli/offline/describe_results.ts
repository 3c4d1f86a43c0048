import { MSI_VERDICTS } from "../../contract/biomarkers.ts";
import type { AnalysisMetrics } from "../../contract/metrics.ts";

/** A sample's results in a line. Why one is missing is in its `metrics.json`. */
export function describeResults(
  { calls, summary, gaps, settings, polyT, msi, tmb }: AnalysisMetrics,
): string {
  return [
    `${calls.total} calls (${calls.passed} pass)`,
    `mean depth ${summary.meanDepth.toFixed(1)}x`,
    `${gaps.bases} of ${gaps.targetBases} target bases under ${settings.minDepth}x`,
    polyT && ("genotype" in polyT ? `PolyT ${polyT.genotype} (${polyT.confidence})` : "no PolyT genotype"),
    msi && ("verdict" in msi ? `${MSI_VERDICTS[msi.verdict]} (${msi.percent.toFixed(1)}%)` : "no MSI score"),
    tmb && (typeof tmb.perMegabase === "number" ? `TMB ${tmb.perMegabase.toFixed(1)}/Mb` : "no TMB figure"),
  ].filter(Boolean).join(", ");
}
