import { sql } from "kysely";
import type { Db } from "../db/database.ts";
import type { UpdateJob } from "./run_update_job.ts";

/** Shows as failed an update whose job was given up. It is queued again after an hour. */
export async function abandonUpdate(db: Db, { sampleId }: UpdateJob): Promise<void> {
  await db.updateTable("sampleUpdates").set({ state: "failed", changedAt: sql`now()` })
    .where("sampleId", "=", sampleId).where("state", "=", "waiting").execute();
}
