import { type RawBuilder, sql } from "kysely";
import type { Profile, Role } from "../../contract/api/accounts.ts";
import { APPLICATION_KEYS } from "../../contract/workflows.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import type { Session } from "./actor.ts";

export async function loadProfile(db: Db, { userId, actor }: Session): Promise<Profile> {
  const { isAdmin, ...user } = await db.selectFrom("users").select([
    "id as userId",
    "email",
    "firstName",
    "lastName",
    "isAdmin",
  ])
    .where("id", "=", userId).executeTakeFirstOrThrow();
  const role = actor &&
    await db.selectFrom("roles").innerJoin("workspaces", "workspaces.id", "roles.workspaceId")
      .select(["workspaceId", "name", "trial", "apps"])
      .where("userId", "=", userId).where("workspaceId", "=", actor.workspaceId).executeTakeFirst();
  return {
    user,
    workspace: role ? { workspaceId: role.workspaceId, workspace: role.name } : null,
    roleLevel: actor?.roleLevel ?? 0,
    apps: Object.fromEntries(
      APPLICATION_KEYS.map((key) => [key, role?.apps.includes(key) ?? false]),
    ) as Profile["apps"],
    trial: role?.trial ?? false,
    isAdmin,
  };
}

export function listRoles(db: Db, { userId }: Session): Promise<Role[]> {
  return db.selectFrom("roles").innerJoin("workspaces", "workspaces.id", "roles.workspaceId")
    .select(["roles.id as roleId", "level as roleLevel", "workspaceId", "workspaces.name as workspace"])
    .where("userId", "=", userId).orderBy("workspaceId").execute();
}

/** Changes this token alone: a script that holds another one stays where it is. */
export function joinRole(db: Db, session: Session, roleId: number): Promise<Role> {
  return db.transaction().execute(async (trx) => {
    const role = (await listRoles(trx, session)).find((role) => role.roleId === roleId);
    if (!role) throw new Refused("not_found", `You have no role ${roleId}.`);
    await trx.updateTable("tokens").set({ roleId }).where("id", "=", session.tokenId).execute();
    await trx.updateTable("users").set({ lastRoleId: roleId }).where("id", "=", session.userId).execute();
    await recordEvent(trx, { userId: session.userId, workspaceId: role.workspaceId }, "user.join", {
      roleId,
    });
    return role;
  });
}

/** The full name of the user whose id is in the given column. */
export function userName<Name extends string | null = string>(idColumn: string): RawBuilder<Name> {
  return sql`(select trim(first_name || ' ' || last_name) from users where users.id = ${sql.ref(idColumn)})`;
}
