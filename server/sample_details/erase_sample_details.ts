import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { lockSample } from "../samples/find_sample.ts";

/**
 * Clears every field of a sample's form, free text included, since any of it may name the person. Call it in a
 * transaction. The sample's name, its calls and its signed reports stay.
 */
export async function eraseSampleDetails(trx: Db, actor: Actor, sampleId: number): Promise<void> {
  await lockSample(trx, actor, sampleId);
  const erased = await trx.deleteFrom("sampleDetails").where("sampleId", "=", sampleId).returning("version")
    .executeTakeFirst();
  // The version goes on counting, so that a form that is still open cannot save the values back.
  await trx.insertInto("sampleDetails").values({ sampleId, version: (erased?.version ?? 0) + 1 }).execute();
  await recordEvent(trx, actor, "sample.erase_details", { sampleId });
}
