import { createHash, randomBytes } from "node:crypto";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import type { Session } from "./actor.ts";
import { verifyPassword } from "./passwords.ts";

export const TOKEN_SECONDS = 14 * 24 * 3600;

export async function signIn(
  db: Db,
  email: string,
  password: string,
): Promise<{ token: string; session: Session }> {
  const user = await db.selectFrom("users").select(["id", "passwordHash", "lastRoleId"])
    .where("email", "=", email.toLowerCase()).executeTakeFirst();
  if (!await verifyPassword(password, user?.passwordHash) || !user) {
    throw new Refused("unauthenticated", "Please provide valid login credentials.");
  }

  const token = randomBytes(32).toString("base64url");
  await db.transaction().execute(async (trx) => {
    const roles = await trx.selectFrom("roles").select(["id", "workspaceId"])
      .where("userId", "=", user.id).orderBy("id").execute();
    const role = roles.find(({ id }) => id === user.lastRoleId) ?? roles.at(0);
    await trx.deleteFrom("tokens").where("userId", "=", user.id).where(
      "expiresAt",
      "<",
      new Date().toISOString(),
    )
      .execute();
    await trx.insertInto("tokens").values({
      hash: hashToken(token),
      userId: user.id,
      roleId: role?.id,
      expiresAt: new Date(Date.now() + TOKEN_SECONDS * 1000).toISOString(),
    }).execute();
    await recordEvent(trx, { userId: user.id, workspaceId: role?.workspaceId }, "user.sign_in");
  });
  return { token, session: (await findSession(db, token))! };
}

export async function endSession(db: Db, session: Session): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await trx.deleteFrom("tokens").where("id", "=", session.tokenId).execute();
    await recordEvent(trx, session.actor ?? session, "user.sign_out");
  });
}

/** Read on every request, so that a revoked token or a removed role ends access at once. */
export async function findSession(db: Db, token: string): Promise<Session | undefined> {
  const row = await db.selectFrom("tokens").leftJoin("roles", "roles.id", "tokens.roleId")
    .select(["tokens.id as tokenId", "tokens.userId", "roles.workspaceId", "roles.level"])
    .where("hash", "=", hashToken(token)).where("expiresAt", ">", new Date().toISOString())
    .executeTakeFirst();
  if (!row) return undefined;
  const { tokenId, userId, workspaceId, level } = row;
  return { tokenId, userId, actor: workspaceId ? { userId, workspaceId, roleLevel: level! } : undefined };
}

function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}
