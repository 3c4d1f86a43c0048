import type { MeasuredSample } from "./project_quality.ts";

export interface Verdict {
  words: string;
  tone: "success" | "danger" | "neutral";
}

/** How a sample stands against the thresholds. What was not measured is never called met. */
export function qualityVerdict({ account, metrics, checks }: MeasuredSample): Verdict {
  if (!metrics) return { words: account ? "No reads (VCF)" : "Not analysed", tone: "neutral" };
  const judged = checks.filter(({ passed }) => passed !== null);
  const missed = judged.filter(({ passed }) => !passed).length;
  if (missed > 0) return { words: `${missed} of ${judged.length} failed`, tone: "danger" };
  return judged.length > 0 ? { words: "All met", tone: "success" } : { words: "None set", tone: "neutral" };
}

export function sampleRemarks({ problem, warnings }: MeasuredSample): string[] {
  return problem ? [problem, ...warnings] : warnings;
}
