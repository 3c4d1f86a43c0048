import { STATUS } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { recountSample } from "../frequencies/count_samples.ts";
import { lockSample } from "./find_sample.ts";

export function passQc(db: Db, actor: Actor, sampleId: number): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const { callSetId } = await lockSample(trx, actor, sampleId, "passQc");
    await trx.updateTable("samples").set({ status: STATUS.passed, problem: null }).where("id", "=", sampleId)
      .execute();
    await recountSample(trx, sampleId);
    await recordEvent(trx, actor, "sample.pass_qc", { sampleId, callSetId: callSetId! });
  });
}
