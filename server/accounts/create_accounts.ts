import { sql } from "kysely";
import { randomBytes } from "node:crypto";
import { ROLE, type RoleLevel } from "../../contract/roles.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import type { Settings } from "../settings.ts";
import type { Actor } from "./actor.ts";
import { hashPassword } from "./passwords.ts";

export interface NewMember {
  email: string;
  passwordHash: string;
  firstName: string;
  lastName: string;
  roleLevel: RoleLevel;
  isAdmin?: boolean;
}

export async function createWorkspace(trx: Db, name: string): Promise<number> {
  const { id } = await trx.insertInto("workspaces").values({ name }).returning("id")
    .executeTakeFirstOrThrow();
  await recordEvent(trx, { workspaceId: id }, "workspace.create");
  return id;
}

export async function createMember(
  trx: Db,
  workspaceId: number,
  { roleLevel, ...user }: NewMember,
): Promise<Actor> {
  const { id: userId } = await trx.insertInto("users").values({ ...user, email: user.email.toLowerCase() })
    .returning("id").executeTakeFirstOrThrow();
  await trx.insertInto("roles").values({ userId, workspaceId, level: roleLevel }).execute();
  await recordEvent(trx, { workspaceId }, "user.create", { userId });
  return { userId, workspaceId, roleLevel };
}

export interface Administrator {
  /** Their first role, unless they have given up all. */
  actor?: Actor;
  email: string;
  /** Known only on the start that made it up. */
  generatedPassword?: string;
}

/** On the first start, creates the provider's administrator as the owner of a first workspace. */
export function ensureAdministrator(db: Db, { email, password }: Settings["admin"]): Promise<Administrator> {
  return db.transaction().execute(async (trx) => {
    await sql`lock table users in share row exclusive mode`.execute(trx);
    const known = await trx.selectFrom("users").leftJoin("roles", "roles.userId", "users.id")
      .select(["email", "users.id as userId", "workspaceId", "level"])
      .where("isAdmin", "=", true).orderBy("roles.id").executeTakeFirst();
    if (known) {
      const { userId, workspaceId, level } = known;
      return {
        email: known.email,
        actor: workspaceId ? { userId, workspaceId, roleLevel: level! } : undefined,
      };
    }

    const generatedPassword = password ? undefined : randomBytes(12).toString("base64url");
    const actor = await createMember(trx, await createWorkspace(trx, "My laboratory"), {
      email,
      passwordHash: await hashPassword(password ?? generatedPassword!),
      firstName: "Administrator",
      lastName: "",
      roleLevel: ROLE.owner,
      isAdmin: true,
    });
    return { actor, email, generatedPassword };
  });
}
