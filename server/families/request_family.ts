import type { Db } from "../db/database.ts";
import type { JobQueue } from "../jobs/job_queue.ts";
import { readFamily } from "./read_family.ts";

/**
 * In the transaction that gives a sample new results or a new annotation, or discards them.
 * The job finds out what is due: two members that finish at once do not see each other's results from here.
 */
export async function requestFamilies(trx: Db, jobs: JobQueue, sampleId: number): Promise<void> {
  const families = await trx.selectFrom("familyMembers as m").innerJoin("families as f", "f.id", "m.familyId")
    .select(["f.id", "f.sampleId"]).where("m.sampleId", "=", sampleId).orderBy("f.id").execute();
  for (const { id, sampleId } of families) {
    const { inputs, state } = (await readFamily(trx, sampleId))!;
    if (state !== "done" && state !== "running") {
      await trx.updateTable("families").set({
        requested: state === "waiting" ? null : inputs,
        problem: null,
      })
        .where("id", "=", id).execute();
    }
    await jobs.send(trx, "family", { familyId: id });
  }
}
