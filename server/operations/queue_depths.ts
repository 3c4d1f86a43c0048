import { sql } from "kysely";
import type { Db } from "../db/database.ts";

export interface QueueDepth {
  queue: string;
  /** Due, and not yet taken. */
  waiting: number;
  running: number;
  oldestWaitSeconds: number;
}

export async function queueDepths(db: Db): Promise<QueueDepth[]> {
  const { rows } = await sql<QueueDepth>`
    select q.name as queue,
      count(*) filter (where j.state < 'active') as waiting,
      count(*) filter (where j.state = 'active') as running,
      coalesce(extract(epoch from now() - min(j.start_after) filter (where j.state < 'active')), 0)
        as oldest_wait_seconds
    from pgboss.queue q
    left join pgboss.job j on j.name = q.name and j.state <= 'active' and j.start_after <= now()
    where q.name !~ '^__' group by q.name order by q.name`.execute(db);
  return rows;
}
