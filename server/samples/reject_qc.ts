import { refusal } from "../../contract/sample_rules.ts";
import { STATUS } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import { requestCnvAfterAnalysis } from "../cnv/run_cnv_job.ts";
import { discardFamilyResults } from "../families/discard_results.ts";
import { requestFamilies } from "../families/request_family.ts";
import { NOT_RESULTS } from "../files/list_files.ts";
import { deleteAndPurge } from "../files/purge.ts";
import { uncountSample } from "../frequencies/count_samples.ts";
import { forgetIdentity } from "../identity/forget_identity.ts";
import { dropMultiqc } from "../quality/multiqc_reports.ts";
import type { Services } from "../services.ts";
import { wasEverSignedOut } from "./ever_signed_out.ts";
import { lockSample, refuse } from "./find_sample.ts";
import { resultIds } from "./result_ids.ts";

/** Stops a sample, and discards its results so that nothing can show them again. Its inputs and log stay. */
export async function rejectQc(
  services: Services,
  actor: Actor,
  sampleId: number,
  reason: string,
): Promise<void> {
  await deleteAndPurge(services, async (trx) => {
    const sample = await lockSample(trx, actor, sampleId);
    const { projectId, status } = sample;
    const refused = refusal("rejectQc", status, actor.roleLevel, await wasEverSignedOut(trx, sampleId));
    if (refused) throw refuse(refused);
    await recordEvent(trx, actor, "sample.reject_qc", await resultIds(trx, sample));
    await uncountSample(trx, sampleId);
    await trx.updateTable("msiChoices").set({ inBaseline: false }).where("sampleId", "=", sampleId).execute();
    await trx.deleteFrom("microbiomeResults").where("sampleId", "=", sampleId).execute();
    await trx.updateTable("samples")
      .set({
        status: STATUS.wrong,
        problem: `QC was rejected: ${reason}`,
        warnings: [],
        callSetId: null,
        finishedAt: null,
        readyForReport: false,
      })
      .where("id", "=", sampleId).execute();
    await discardFamilyResults(trx, sampleId);
    await forgetIdentity(trx, sampleId);
    await requestCnvAfterAnalysis(trx, services.jobs, sampleId);
    await requestFamilies(trx, services.jobs, sampleId);
    const callSets = await trx.deleteFrom("callSets").where("sampleId", "=", sampleId).returning("id")
      .execute();
    const files = await trx.deleteFrom("files").where("sampleId", "=", sampleId).where(
      "kind",
      "not in",
      NOT_RESULTS,
    )
      .returning("key").execute();
    return {
      keys: [...files.map(({ key }) => key), ...await dropMultiqc(trx, { projectId, sampleId: null })],
      callSetIds: callSets.map(({ id }) => id),
    };
  });
}
