import { sql } from "kysely";
import type { Member } from "../../contract/api/members.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";

/**
 * Anyone can be invited by their address, so nothing of an account shows until its user has entered
 * this workspace. Otherwise an owner could find out who works with another laboratory.
 */
export async function listMembers(db: Db, { workspaceId }: Actor): Promise<Member[]> {
  const rows = await db.selectFrom("roles").innerJoin("users", "users.id", "roles.userId")
    .select([
      "userId",
      "email",
      "level as roleLevel",
      "apps",
      "isAdmin",
      "firstName",
      "lastName",
      "totpEnabled",
    ])
    .select(sql<string | null>`(
      select created_at from audit_events e
      where e.workspace_id = roles.workspace_id and e.user_id = roles.user_id
        and e.action in ('user.sign_in', 'user.join')
      order by e.id desc limit 1
    )`.as("lastSignIn"))
    .where("workspaceId", "=", workspaceId).orderBy("email").execute();
  return rows.map(({ firstName, lastName, totpEnabled, ...member }) => ({
    ...member,
    name: member.lastSignIn && `${firstName} ${lastName}`.trim(),
    twoFactor: member.lastSignIn ? totpEnabled : null,
  }));
}
