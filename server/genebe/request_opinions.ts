import { sql } from "kysely";
import type { Actor } from "../accounts/actor.ts";
import { acmgSwitches } from "../acmg/acmg_switches.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import type { JobQueue } from "../jobs/job_queue.ts";
import { findSample } from "../samples/find_sample.ts";
import type { Services } from "../services.ts";
import { SUITABLE_CALL_SET } from "./suitability.ts";

export const GENEBE_OFF =
  "GeneBe is off, so no variant is sent to it. An owner can switch it on in Settings.";

/** Queues one sample, or all of the workspace's, newest first. Gives the ids of those that GeneBe can judge. */
export async function requestOpinions(
  trx: Db,
  jobs: JobQueue,
  workspaceId: number,
  sampleId?: number,
): Promise<number[]> {
  const { rows } = await sql<{ sampleId: number; round: number }>`
    insert into genebe_requests (sample_id, state)
    select s.id, 'pending' from samples s join call_sets cs on cs.id = s.call_set_id
    where s.workspace_id = ${workspaceId} and ${sampleId === undefined ? sql`true` : sql`s.id = ${sampleId}`}
      and ${SUITABLE_CALL_SET}
    order by s.id desc
    on conflict (sample_id) do update
      set round = genebe_requests.round + 1, state = 'pending', problem = null, changed_at = now()
    returning sample_id, round`.execute(trx);
  // A sample that someone waits for goes before a workspace's backlog.
  const priority = sampleId === undefined ? 0 : 1;
  for (const request of rows) {
    await jobs.send(trx, "genebe", { ...request, priority, after: 0, tries: 0 }, priority);
  }
  return rows.map((request) => request.sampleId);
}

/** Does nothing unless the sample's workspace has opted in. */
export async function requestAfterAnalysis(trx: Db, jobs: JobQueue, sampleId: number): Promise<void> {
  const { workspaceId } = await trx.selectFrom("samples").select("workspaceId").where("id", "=", sampleId)
    .executeTakeFirstOrThrow();
  if ((await acmgSwitches(trx, workspaceId)).useGenebe) {
    await requestOpinions(trx, jobs, workspaceId, sampleId);
  }
}

/** A user's request. Gives the number of samples queued. */
export function askGenebe({ db, jobs }: Services, actor: Actor, sampleId?: number): Promise<number> {
  return db.transaction().execute(async (trx) => {
    if (sampleId !== undefined) await findSample(trx, actor, sampleId, "readResults");
    if (!(await acmgSwitches(trx, actor.workspaceId)).useGenebe) throw new Refused("conflict", GENEBE_OFF);
    const sampleIds = await requestOpinions(trx, jobs, actor.workspaceId, sampleId);
    if (sampleIds.length === 0) {
      throw new Refused(
        "conflict",
        "There is nothing to ask: GeneBe takes only analysed samples on the real GRCh38.",
      );
    }
    await recordEvent(trx, actor, "genebe.request", { sampleIds });
    return sampleIds.length;
  });
}

/** The rows stay, so that a later request starts a new round and the jobs of this one still stop. */
export async function cancelRequests(trx: Db, workspaceId: number): Promise<void> {
  await trx.updateTable("genebeRequests").set({ state: "done", problem: null }).where("state", "!=", "done")
    .where("sampleId", "in", trx.selectFrom("samples").select("id").where("workspaceId", "=", workspaceId))
    .execute();
}
