import { sql } from "kysely";
import type { Actor } from "../accounts/actor.ts";
import { type Db, jsonb } from "../db/database.ts";
import { recordEvent } from "./record_event.ts";

/** How far back in the user's events an earlier one is looked for. */
const RECENT_EVENTS = 100;

/** For what a screen reads again and again while it is open. Within five minutes, that is the same visit. */
export async function recordVisit(
  db: Db,
  actor: Actor,
  action: `${string}.${string}`,
  ids: Record<string, number>,
): Promise<void> {
  const { rows } = await sql`
    select from (
      select * from audit_events where workspace_id = ${actor.workspaceId} and user_id = ${actor.userId}
      order by id desc limit ${RECENT_EVENTS}
    ) recent
    where action = ${action} and ids = ${jsonb(ids)} and created_at > now() - interval '5 minutes'`.execute(
    db,
  );
  if (rows.length === 0) await recordEvent(db, actor, action, ids);
}
