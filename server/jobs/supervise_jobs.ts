import { sql } from "kysely";
import { isConnectionLost } from "../db/connection_lost.ts";
import { log } from "../log.ts";
import type { Services } from "../services.ts";
import { HEARTBEAT_SECONDS } from "./job_kinds.ts";
import { repeat } from "./repeat.ts";

/** Hands out again the jobs of processes that have died, and clears out old jobs. */
export async function superviseJobs(services: Services): Promise<AsyncDisposable> {
  const { db, jobs: { boss, exclusive } } = services;
  if (exclusive) await releaseAll(services);
  const seconds = exclusive ? 60 : 4;
  let seen = { at: performance.now(), start: "" };
  let steadySince = seen.at;
  return repeat(seconds, async () => {
    try {
      const { rows: [{ start }] } = await sql<{ start: string }>`
        select pg_postmaster_start_time()::text as start`.execute(db);
      const at = performance.now();
      // While the database was away nobody could send a heartbeat. The living get the time to send one.
      if (at - seen.at > (seconds + HEARTBEAT_SECONDS / 2) * 1000 || seen.start && start !== seen.start) {
        steadySince = at;
      }
      seen = { at, start };
      if (at - steadySince >= HEARTBEAT_SECONDS * 1000) await boss.supervise();
    } catch (error) {
      if (!isConnectionLost(error)) log.error("The job queue could not be supervised.", { error });
    }
  });
}

/** With the database to ourselves, an active job can only be a dead process's. No need to wait for its heartbeat. */
async function releaseAll({ db, jobs: { boss } }: Services): Promise<void> {
  const { rows } = await sql<{ id: string; name: string }>`
    select id, name from pgboss.job where state = 'active'`.execute(db);
  for (const { id, name } of rows) {
    // It costs an attempt, because the job may be what killed the process.
    await boss.fail(name, id);
    await boss.update(name, undefined, { id, startAfter: new Date() });
  }
}
