import { type Db, jsonb } from "../db/database.ts";

/**
 * Writes the audit event of an action. Call it in the action's own transaction.
 * It takes ids alone, so that no personal value can reach the log. Without a user, the system acted.
 * The database chains the event as the transaction commits, which must be at the default isolation level.
 * Every action needs its words in action_words.ts.
 */
export async function recordEvent(
  db: Db,
  by: { userId?: number; workspaceId?: number },
  action: `${string}.${string}`,
  ids: Record<string, number | number[]> = {},
): Promise<void> {
  await db.insertInto("auditEvents")
    .values({ workspaceId: by.workspaceId, userId: by.userId, action, ids: jsonb(ids) })
    .execute();
}
