import { sql } from "kysely";
import { STATUS } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import { requestCnvAfterAnalysis } from "../cnv/run_cnv_job.ts";
import { Refused } from "../errors.ts";
import { findSample } from "../samples/find_sample.ts";
import type { Services } from "../services.ts";

/** From the commit on, the analysis can write nothing. Its tools stop once their worker has learnt of it. */
export function cancelAnalysis(
  { db, jobs }: Services,
  actor: Actor,
  sampleId: number,
): Promise<{ status: number; message: string }> {
  return db.transaction().execute(async (trx) => {
    await findSample(trx, actor, sampleId, "cancel");
    // The analysis is locked before its sample, as by the attempt that runs it.
    const { analysisId, earlierStatus } = await trx.updateTable("analyses")
      .set({ state: "cancelled", endedAt: sql`now()` })
      .where("sampleId", "=", sampleId).where("state", "=", "open")
      .returning(["id as analysisId", "earlierStatus"])
      .executeTakeFirstOrThrow(() => new Refused("conflict", "The analysis has just ended."));
    const { status, problem } = earlierStatus >= STATUS.finished
      ? { status: earlierStatus, problem: "The new analysis was cancelled, so the earlier results stay." }
      : { status: STATUS.uploaded, problem: "The analysis was cancelled." };
    await trx.updateTable("samples").set({ status, problem }).where("id", "=", sampleId).execute();
    await jobs.cancel(trx, "analysis", { analysisId });
    await requestCnvAfterAnalysis(trx, jobs, sampleId);
    await recordEvent(trx, actor, "analysis.cancel", { sampleId, analysisId });
    return { status, message: problem };
  });
}
