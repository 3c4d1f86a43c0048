import { refusal } from "../../contract/sample_rules.ts";
import { STATUS } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import type { JobQueue } from "../jobs/job_queue.ts";
import { lockSample, requireAllowed, type SampleRow } from "../samples/find_sample.ts";
import { inputStatus, sampleInputs } from "../samples/sample_inputs.ts";
import type { Services } from "../services.ts";

/** Starts a sample's analysis. Missing files are no error: the answer then carries the status that says so. */
export function startAnalysis(
  { db, jobs }: Services,
  actor: Actor,
  sampleId: number,
): Promise<{ status: number; message: string }> {
  return db.transaction().execute(async (trx) => {
    const sample = await lockSample(trx, actor, sampleId);
    const inputs = await sampleInputs(trx, sampleId);
    if (!inputs || inputs.missing.length > 0) {
      const { status } = inputStatus(inputs);
      return { status, message: refusal("run", STATUS.missingData, actor.roleLevel)!.message };
    }
    requireAllowed(actor, sample, "run");
    if (inputs.conflict) throw new Refused("conflict", inputs.conflict);
    await queueAnalysis(trx, jobs, actor, sample);
    return { status: STATUS.submitted, message: "Validated, the process will be started." };
  });
}

/** Queues the analysis of a locked sample whose inputs are whole. */
export async function queueAnalysis(trx: Db, jobs: JobQueue, actor: Actor, sample: SampleRow): Promise<void> {
  const { id: analysisId } = await trx.insertInto("analyses")
    .values({ sampleId: sample.id, state: "open", earlierStatus: sample.status })
    .returning("id").executeTakeFirstOrThrow();
  await trx.updateTable("samples").set({ status: STATUS.submitted, problem: null })
    .where("id", "=", sample.id).execute();
  await jobs.send(trx, "analysis", { analysisId, workspaceId: sample.workspaceId }, Number(sample.statim));
  await recordEvent(trx, actor, "analysis.start", { sampleId: sample.id, analysisId });
}
