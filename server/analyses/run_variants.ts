import type { AnalysisMetrics } from "../../contract/metrics.ts";
import { STATUS } from "../../contract/statuses.ts";
import { scoreMsiAfterAnalysis } from "../biomarkers/update_scores.ts";
import { createCallSet } from "../call_sets/call_sets.ts";
import { loadCalls } from "../call_sets/load_calls.ts";
import { runTask } from "../jobs/run_task.ts";
import type { Services } from "../services.ts";
import type { ImportInput } from "./analysis_task.ts";
import { asAttempt, type Attempt, reportStep } from "./attempt.ts";
import { completeAnalysis } from "./end_analysis.ts";

/** A VCF, uploaded or just made by the pipeline, with what else the pipeline has found. */
export interface Variants extends ImportInput {
  metrics?: AnalysisMetrics;
  warnings: string[];
  /** Holds the run's files. */
  folder: string;
}

/** Annotates and loads a VCF, and ends the analysis with it. */
export async function runVariants(
  services: Services,
  attempt: Attempt,
  { metrics, warnings, folder, ...input }: Variants,
  signal: AbortSignal,
): Promise<void> {
  const { db } = services;
  await reportStep(db, attempt, STATUS.annotating);
  const callSet = await asAttempt(
    db,
    attempt,
    (trx) => createCallSet(trx, attempt, input.reference.manifest),
  );
  const account = await runTask("analysis", input, {
    signal,
    onEvent: ({ calls }) => asAttempt(db, attempt, (trx) => loadCalls(trx, callSet, calls)),
  });
  await completeAnalysis(services, attempt, {
    metrics,
    account,
    warnings: [...new Set([...warnings, ...account.warnings])],
    callSetId: callSet.id,
    folder,
  });
  await scoreMsiAfterAnalysis(services, attempt.sampleId);
}
