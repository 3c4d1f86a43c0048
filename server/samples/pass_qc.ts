import { passedStatus } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { recountSample } from "../frequencies/count_samples.ts";
import { lockSample } from "./find_sample.ts";
import { resultIds } from "./result_ids.ts";

/** Gives the sample's new status. */
export function passQc(db: Db, actor: Actor, sampleId: number): Promise<number> {
  return db.transaction().execute(async (trx) => {
    const sample = await lockSample(trx, actor, sampleId, "passQc");
    const status = passedStatus(sample.analysisType);
    await trx.updateTable("samples").set({ status, problem: null }).where("id", "=", sampleId).execute();
    await recountSample(trx, sampleId);
    await recordEvent(trx, actor, "sample.pass_qc", await resultIds(trx, sample));
    return status;
  });
}
