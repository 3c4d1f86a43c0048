import type { AnalysisMetrics } from "../../contract/metrics.ts";
import { STATUS } from "../../contract/statuses.ts";
import { scoreMsiAfterAnalysis } from "../biomarkers/update_scores.ts";
import { takeBatch } from "../call_sets/batch_files.ts";
import { createCallSet } from "../call_sets/call_sets.ts";
import type { EncodedCalls } from "../call_sets/encode_calls.ts";
import { loadCalls, storeVariants } from "../call_sets/load_calls.ts";
import { refreshStatistics } from "../call_sets/refresh_statistics.ts";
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
  const { db, store } = services;
  await reportStep(db, attempt, STATUS.annotating);
  const callSet = await asAttempt(
    db,
    attempt,
    (trx) => createCallSet(trx, attempt, input.reference.manifest),
  );
  await using batches = await store.scratch();
  const account = await runTask("analysis", { ...input, batchFolder: batches.path }, {
    signal,
    async onEvent(path) {
      const batch = await takeBatch<EncodedCalls>(path);
      const variantIds = await db.transaction().execute((trx) => storeVariants(trx, callSet, batch));
      await asAttempt(db, attempt, (trx) => loadCalls(trx, callSet, batch, variantIds));
    },
  });
  await refreshStatistics(db, account.calls);
  await completeAnalysis(services, attempt, {
    metrics,
    account,
    warnings: [...new Set([...warnings, ...account.warnings])],
    callSetId: callSet.id,
    folder,
  });
  await scoreMsiAfterAnalysis(services, attempt.sampleId);
}
