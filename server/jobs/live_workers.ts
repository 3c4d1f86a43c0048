import { sql } from "kysely";
import type { Db } from "../db/database.ts";

export interface LiveWorker {
  host: string;
  pid: number;
  /** How many analyses it takes at once. */
  slots: number;
}

/** The processes that take analyses, and have missed fewer than three heartbeats. */
export async function liveWorkers(db: Db): Promise<LiveWorker[]> {
  const { rows } = await sql<LiveWorker>`
    select host, pid, count(*)::integer as slots from pgboss.instance, jsonb_array_elements(workers) worker
    where stopped_on is null and heartbeat_on > now() - make_interval(secs => 3 * heartbeat_seconds)
      and worker ->> 'queue' = 'analysis'
    group by id order by host, pid`.execute(db);
  return rows;
}

/** Whether a process has yet to send its first heartbeat, which is what tells the work it takes. */
export async function anyJustStarted(db: Db): Promise<boolean> {
  const { rows } = await sql`
    select from pgboss.instance
    where stopped_on is null and heartbeat_on = started_on
      and started_on > now() - make_interval(secs => 2 * heartbeat_seconds)`.execute(db);
  return rows.length > 0;
}
