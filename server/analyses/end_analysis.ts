import { sql } from "kysely";
import type { MicrobiomeResult } from "../../contract/api/microbiome.ts";
import type { ImportAccount } from "../../contract/calls.ts";
import type { AnalysisMetrics } from "../../contract/metrics.ts";
import { STATUS } from "../../contract/statuses.ts";
import { recordEvent } from "../audit/record_event.ts";
import { stepCode } from "../audit/step_name.ts";
import { removeUnusedCallSets } from "../call_sets/call_sets.ts";
import { requestCnvAfterAnalysis } from "../cnv/run_cnv_job.ts";
import { type Db, jsonb } from "../db/database.ts";
import { requestFamilies } from "../families/request_family.ts";
import { requestAfterAnalysis } from "../genebe/request_opinions.ts";
import { analysisTypeOf } from "../samples/analysis_type.ts";
import { requestIdentity } from "../identity/run_identity_job.ts";
import type { Services } from "../services.ts";
import { asAttempt, type Attempt, beginAttempt } from "./attempt.ts";
import { replaceResults, storeResults } from "./result_files.ts";

const NOW = sql<string>`now()`;

interface AnalysisResult {
  metrics?: AnalysisMetrics;
  account: ImportAccount;
  warnings: string[];
  callSetId: number;
  folder: string;
}

/** Makes the new call set, files and status current, all at once. */
export function completeAnalysis(
  services: Services,
  attempt: Attempt,
  { metrics, account, warnings, callSetId, folder }: AnalysisResult,
): Promise<void> {
  return endAnalysis(services, attempt, "done", folder, async (trx) => {
    await trx.updateTable("callSets").set({ metrics: metrics && jsonb(metrics), account: jsonb(account) })
      .where("id", "=", callSetId).execute();
    await finishSample(trx, attempt, warnings, callSetId);
    await requestIdentity(trx, services.jobs, attempt.sampleId);
    await requestAfterAnalysis(trx, services.jobs, attempt.sampleId);
    await requestCnvAfterAnalysis(trx, services.jobs, attempt.sampleId);
    await requestFamilies(trx, services.jobs, attempt.sampleId);
  });
}

/** Makes a 16S result, its files and the status current, all at once. */
export function completeMicrobiome(
  services: Services,
  attempt: Attempt,
  result: MicrobiomeResult,
  folder: string,
): Promise<void> {
  const { sampleId, analysisId } = attempt;
  return endAnalysis(services, attempt, "done", folder, async (trx) => {
    await trx.deleteFrom("microbiomeResults").where("sampleId", "=", sampleId).execute();
    await trx.insertInto("microbiomeResults").values({ sampleId, analysisId, metrics: jsonb(result) })
      .execute();
    await finishSample(trx, attempt, result.warnings, null);
  });
}

async function finishSample(
  trx: Db,
  { sampleId }: Attempt,
  warnings: string[],
  callSetId: number | null,
): Promise<void> {
  const status = warnings.length > 0 ? STATUS.finishedWithWarnings : STATUS.finished;
  await trx.updateTable("samples")
    .set({ status, problem: null, warnings, callSetId, finishedAt: NOW, readyForReport: false })
    .where("id", "=", sampleId).execute();
}

/** Records why a run failed. A sample that had results keeps them, and its status. */
export function failAnalysis(
  services: Services,
  attempt: Attempt,
  reason: string,
  folder?: string,
): Promise<void> {
  const outcome = attempt.earlierStatus >= STATUS.finished
    ? {
      status: attempt.earlierStatus,
      problem: `The new analysis failed, so the earlier results stay. ${reason}`,
    }
    : { status: STATUS.wrong, problem: reason };
  return endAnalysis(services, attempt, "failed", folder, async (trx) => {
    await trx.updateTable("samples").set(outcome).where("id", "=", attempt.sampleId).execute();
    await requestCnvAfterAnalysis(trx, services.jobs, attempt.sampleId);
  });
}

/** For a job that was given up. It touches no file, since the disk or the store may be the reason. */
export async function abandonAnalysis(services: Services, analysisId: number, reason: string): Promise<void> {
  const attempt = await beginAttempt(services.db, analysisId);
  if (!attempt) return;
  await failAnalysis(services, attempt, `The analysis did not finish. ${reason} Run it again.`);
  await removeUnusedCallSets(services.db, attempt.sampleId);
}

async function endAnalysis(
  { db, store, jobs }: Services,
  attempt: Attempt,
  state: "done" | "failed",
  folder: string | undefined,
  updateSample: (trx: Db) => Promise<void>,
): Promise<void> {
  const { analysisId, sampleId } = attempt;
  const which = state === "done" ? "all" : "log";
  const files = folder ? await storeResults(store, folder, which) : [];
  const replaced = await store.keepIf(files, () =>
    asAttempt(db, attempt, async (trx) => {
      const sample = await trx.selectFrom("samples").select([
        "workspaceId",
        "status",
        analysisTypeOf("samples.projectId").as("analysisType"),
      ])
        .where("id", "=", sampleId)
        .forUpdate()
        .executeTakeFirstOrThrow();
      await updateSample(trx);
      await trx.updateTable("analyses").set({ state, endedAt: NOW }).where("id", "=", analysisId).execute();
      await recordEvent(trx, sample, state === "done" ? "analysis.finish" : "analysis.fail", {
        sampleId,
        analysisId,
        ...state === "failed" && { step: stepCode(sample.status, sample.analysisType) },
      });
      const keys = await replaceResults(trx, sampleId, files, which);
      // Should the process die before it has removed them.
      if (keys.length > 0) await jobs.send(trx, "purge", { keys, callSetIds: [] });
      return keys;
    }));
  await store.remove(replaced);
}
