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
