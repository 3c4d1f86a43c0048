// The queue hands out the highest priority first, and the oldest among equals. A priority here is a job's urgency,
// less the round in which its workspace's turn comes. Each workspace has one job in a round.
import { sql } from "kysely";
import type { Db } from "../db/database.ts";

const ROUNDS = 2 ** 24;

export function priorityOf(urgency: number, round: number): number {
  return urgency * ROUNDS - round;
}

export function roundOf(priority: number): number {
  return -priority & (ROUNDS - 1);
}

/** The round after the workspace's last waiting job, or else the round that is being handed out. */
export async function nextRound(trx: Db, queue: string, workspaceId: number): Promise<number> {
  const { rows: [{ round }] } = await sql<{ round: number }>`
    select coalesce(max(round) filter (where group_id = ${String(workspaceId)}) + 1, min(round), 0) as round
    from (
      select group_id, (-priority) & ${sql.lit(ROUNDS - 1)} as round from pgboss.job
      where name = ${queue} and state = 'created' and started_on is null
    ) waiting`.execute(trx);
  return round;
}
