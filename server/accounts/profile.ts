import { type RawBuilder, sql } from "kysely";
import { FAULT } from "../../contract/account_rules.ts";
import type { Profile, ProfileChange, Role, User } from "../../contract/api/accounts.ts";
import { APPLICATION_KEYS } from "../../contract/workflows.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { recordAccountEvent } from "./account_event.ts";
import { requireSignIn, type Session } from "./actor.ts";

interface Membership {
  workspace: NonNullable<Profile["workspace"]>;
  apps: Profile["apps"];
  roleLevel: number;
}

export async function loadProfile(db: Db, session: Session): Promise<Profile> {
  const { userId, actor, trial, isAdmin, needsTotp } = session;
  const membership = actor && await findMembership(db, userId, "workspaceId", actor.workspaceId);
  return {
    user: await loadUser(db, userId),
    ...membership ?? { workspace: null, roleLevel: 0, apps: appsMap([]) },
    trial,
    isAdmin,
    needsTotp,
  };
}

export function loadUser(db: Db, userId: number): Promise<User> {
  return db.selectFrom("users")
    .select(["id as userId", "email", "firstName", "lastName", "titleBefore", "titleAfter"])
    .select(["nick", "phone", "lastRoleId"])
    .where("id", "=", userId).executeTakeFirstOrThrow();
}

export function saveProfile(db: Db, session: Session, change: ProfileChange): Promise<User> {
  requireSignIn(session);
  const { userId } = session;
  const orNull = (text?: string | null): string | null | undefined => text === "" ? null : text;
  return db.transaction().execute(async (trx) => {
    const before = await loadUser(trx, userId);
    const { firstName = before.firstName, lastName = before.lastName } = change;
    // Classes and sign-outs are shown under this name.
    if (!firstName && !lastName) throw new Refused("invalid", `Name: ${FAULT.required}`);
    await trx.updateTable("users").set({
      firstName,
      lastName,
      titleBefore: orNull(change.titleBefore),
      titleAfter: orNull(change.titleAfter),
      nick: orNull(change.nick),
      phone: orNull(change.phone),
    }).where("id", "=", userId).execute();
    await recordAccountEvent(trx, session, userId, "user.edit_profile");
    return await loadUser(trx, userId);
  });
}

/** A personal token knows only its own. */
export function listRoles(db: Db, { userId, kind, actor }: Session): Promise<Role[]> {
  return db.selectFrom("roles").innerJoin("workspaces", "workspaces.id", "roles.workspaceId")
    .select(["roles.id as roleId", "level as roleLevel", "workspaceId", "workspaces.name as workspace"])
    .where("userId", "=", userId)
    .$if(kind === "personal", (query) => query.where("workspaceId", "=", actor?.workspaceId ?? 0))
    .orderBy("workspaceId").execute();
}

/** Changes this token alone: a script that holds another one stays where it is. */
export function joinRole(db: Db, session: Session, roleId: number): Promise<Membership> {
  requireSignIn(session);
  const { userId, tokenId } = session;
  return db.transaction().execute(async (trx) => {
    const membership = await findMembership(trx, userId, "roles.id", roleId);
    if (!membership) throw new Refused("not_found", `You have no role ${roleId}.`);
    await trx.updateTable("users").set({ lastRoleId: roleId }).where("id", "=", userId).execute();
    await trx.updateTable("tokens").set({ roleId }).where("id", "=", tokenId).execute();
    await recordEvent(trx, { userId, workspaceId: membership.workspace.workspaceId }, "user.join", {
      roleId,
    });
    return membership;
  });
}

/** The full name of the user whose id is in the given column, or their address until they have one. */
export function userName<Name extends string | null = string>(idColumn: string): RawBuilder<Name> {
  return sql`(select coalesce(nullif(trim(first_name || ' ' || last_name), ''), email) from users
    where users.id = ${sql.ref(idColumn)})`;
}

async function findMembership(
  db: Db,
  userId: number,
  column: "workspaceId" | "roles.id",
  id: number,
): Promise<Membership | undefined> {
  const row = await db.selectFrom("roles").innerJoin("workspaces", "workspaces.id", "roles.workspaceId")
    .select(["level", "apps", "workspaceId", "name as workspace", "street", "city", "postCode", "country"])
    .select(["companyNumber", "vatNumber", "phone", "email"])
    .where("userId", "=", userId).where(column, "=", id).executeTakeFirst();
  if (!row) return undefined;
  const { level, apps, ...workspace } = row;
  return { workspace, apps: appsMap(apps), roleLevel: level };
}

function appsMap(apps: string[]): Profile["apps"] {
  return Object.fromEntries(APPLICATION_KEYS.map((key) => [key, apps.includes(key)])) as Profile["apps"];
}
