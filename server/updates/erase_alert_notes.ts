import type { Db } from "../db/database.ts";

/** When a sample's patient is erased. A note is about its whole item, and may name any patient on it. */
export async function eraseAlertNotes(trx: Db, sampleId: number): Promise<void> {
  await trx.updateTable("alerts").set({ note: null })
    .where("alertId", "in", trx.selectFrom("alerts").select("alertId").where("sampleId", "=", sampleId))
    .execute();
}
