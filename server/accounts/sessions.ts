import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import type { Session } from "./actor.ts";
import { hashSecret, inSeconds, newSecret } from "./secrets.ts";

export const TOKEN_SECONDS = 14 * 24 * 3600;
/** `lastUsedAt` is this exact, so that reading seldom costs a write. */
const LAST_USE_SECONDS = 60;

export type NewToken =
  & { userId: number; expiresAt: string }
  & ({ kind: "sign_in"; roleId?: number } | { kind: "personal"; roleId: number; name: string });

/** The token is known only here: its hash is stored. The caller records the event. */
export async function createToken(trx: Db, values: NewToken): Promise<{ token: string; tokenId: number }> {
  const token = newSecret();
  const { id } = await trx.insertInto("tokens").values({ ...values, hash: hashSecret(token) })
    .returning("id").executeTakeFirstOrThrow();
  return { token, tokenId: id };
}

export async function endSession(db: Db, session: Session): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await trx.deleteFrom("tokens").where("id", "=", session.tokenId).execute();
    await recordEvent(trx, session.actor ?? session, "user.sign_out");
  });
}

/** Read on every request, so that a revoked token or a changed role counts at once. */
export async function findSession(db: Db, token: string): Promise<Session | undefined> {
  const row = await db.selectFrom("tokens")
    .innerJoin("users", "users.id", "tokens.userId")
    .leftJoin("roles", "roles.id", "tokens.roleId")
    .leftJoin("workspaces", "workspaces.id", "roles.workspaceId")
    .select(["tokens.id as tokenId", "tokens.userId", "kind", "lastUsedAt", "isAdmin", "totpEnabled"])
    .select(["roles.workspaceId", "level", "trial", "requireTotp"])
    .where("hash", "=", hashSecret(token)).where("tokens.expiresAt", ">", inSeconds(0))
    .executeTakeFirst();
  if (!row) return undefined;
  const { tokenId, kind, userId, workspaceId, lastUsedAt } = row;
  if (!lastUsedAt || Date.now() - Date.parse(lastUsedAt) > LAST_USE_SECONDS * 1000) {
    await db.updateTable("tokens").set({ lastUsedAt: inSeconds(0) }).where("id", "=", tokenId).execute();
  }
  const needsTotp = Boolean(row.requireTotp) && !row.totpEnabled;
  return {
    tokenId,
    kind,
    userId,
    isAdmin: row.isAdmin && kind === "sign_in",
    needsTotp,
    trial: row.trial ?? false,
    actor: workspaceId && !needsTotp ? { userId, workspaceId, roleLevel: row.level! } : undefined,
  };
}
