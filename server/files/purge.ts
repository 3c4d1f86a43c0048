import { removeCalls } from "../call_sets/call_sets.ts";
import type { Db } from "../db/database.ts";
import type { Jobs } from "../jobs/job_kinds.ts";
import { unindexCalls } from "../lab_calls/index_calls.ts";
import type { Services } from "../services.ts";

type Leftovers = Jobs["purge"];

/**
 * Runs a transaction that deletes rows, then frees the stored files and the calls that it names.
 * Files go at once. A job takes the calls, which can be millions, and the files too should the process die first.
 */
export async function deleteAndPurge<T extends Partial<Leftovers>>(
  { db, jobs, store }: Services,
  remove: (trx: Db) => Promise<T>,
): Promise<T> {
  const removed = await db.transaction().execute(async (trx) => {
    const removed = await remove(trx);
    await jobs.send(trx, "purge", { keys: removed.keys ?? [], callSetIds: removed.callSetIds ?? [] });
    return removed;
  });
  await store.remove(removed.keys ?? []);
  return removed;
}

export async function purge({ db, store }: Services, { keys, callSetIds }: Leftovers): Promise<void> {
  await store.remove(keys);
  for (const id of callSetIds) await removeCalls(db, id);
  await unindexCalls(db, callSetIds);
}
