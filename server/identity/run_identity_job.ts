import { type Db, jsonb } from "../db/database.ts";
import { isFinal, TaskFailure } from "../jobs/faults.ts";
import type { JobQueue } from "../jobs/job_queue.ts";
import { lockPatients } from "../patients/find_patient.ts";
import type { Services } from "../services.ts";
import { dependants, judgeIdentity } from "./judge_identity.ts";
import { readFingerprint } from "./read_fingerprint.ts";
import { findMatches, storeMatches } from "./same_persons.ts";

export interface IdentityJob {
  sampleId: number;
}

/** In the transaction that makes an analysis current. Until the job ends, the earlier run's warnings stand. */
export async function requestIdentity(trx: Db, jobs: JobQueue, sampleId: number): Promise<void> {
  const { workspaceId, callSetId: dueCallSetId } = await trx.selectFrom("samples")
    .select(["workspaceId", "callSetId"]).where("id", "=", sampleId).executeTakeFirstOrThrow();
  await trx.insertInto("fingerprints").values({ sampleId, workspaceId, dueCallSetId })
    .onConflict((conflict) => conflict.column("sampleId").doUpdateSet({ dueCallSetId })).execute();
  await judgeIdentity(trx, [sampleId]);
  await jobs.send(trx, "identity", { sampleId });
}

export function runIdentityJob(
  services: Services,
  { sampleId }: IdentityJob,
  signal: AbortSignal,
): Promise<void> {
  return check(services.db, sampleId, signal, () => readFingerprint(services, sampleId, signal));
}

/** Ends the check as one that could not be made. */
export function abandonIdentity(db: Db, { sampleId }: IdentityJob, reason: string): Promise<void> {
  return check(db, sampleId, new AbortController().signal, () => Promise.reject(new TaskFailure(reason)));
}

async function check(
  db: Db,
  sampleId: number,
  signal: AbortSignal,
  read: () => ReturnType<typeof readFingerprint>,
): Promise<void> {
  const due = await db.selectFrom("fingerprints").select(["workspaceId", "dueCallSetId"])
    .where("sampleId", "=", sampleId).executeTakeFirst();
  if (!due?.dueCallSetId) return;
  // An erasure, or a newer analysis, leaves this job nothing to write to.
  const stillDue = (trx: Db) =>
    trx.updateTable("fingerprints").where("sampleId", "=", sampleId)
      .where("dueCallSetId", "=", due.dueCallSetId)
      .returning("sampleId");

  let problem: string | null = null;
  const identity = await read().catch((error) => {
    if (!isFinal(error)) throw error;
    problem = error.message;
    return undefined;
  });
  // Stored before the search, so that of two samples checked at once at least one finds the other.
  await stillDue(db).set({
    sex: identity ? jsonb(identity.sex) : null,
    fingerprint: identity ? jsonb(identity.fingerprint) : null,
    problem,
  }).execute();
  const own = identity && { sampleId, workspaceId: due.workspaceId, fingerprint: identity.fingerprint };
  const found = own ? await findMatches(db, own, signal) : [];

  await db.transaction().execute(async (trx) => {
    await lockPatients(trx, due);
    await trx.selectFrom("samples").where("id", "=", sampleId).forNoKeyUpdate().execute();
    if (!await stillDue(trx).set({ dueCallSetId: null }).executeTakeFirst()) return;
    const before = await dependants(trx, sampleId);
    if (own) await storeMatches(trx, own, found);
    await judgeIdentity(trx, [sampleId, ...before, ...await dependants(trx, sampleId)]);
  });
}
