import { sql } from "kysely";
import type { Output } from "../../contract/api/api.ts";
import type { ApiToken, NewApiToken } from "../../contract/api/api_tokens.ts";
import { type Actor, notSignedIn, requireSignIn, type Session } from "../accounts/actor.ts";
import { inSeconds } from "../accounts/secrets.ts";
import { createToken } from "../accounts/sessions.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";

const DEFAULT_DAYS = 90;

export function listApiTokens(db: Db, session: Session): Promise<ApiToken[]> {
  requireSignIn(session);
  return db.selectFrom("tokens as t").innerJoin("roles as r", "r.id", "t.roleId")
    .innerJoin("workspaces as w", "w.id", "r.workspaceId")
    .select([
      "t.id as tokenId",
      "t.name",
      "w.name as workspace",
      "t.createdAt",
      "t.expiresAt",
      "t.lastUsedAt",
    ])
    .select(sql<boolean>`t.expires_at <= now()`.as("expired"))
    .where("t.userId", "=", session.userId).where("t.kind", "=", "personal").orderBy("t.id", "desc")
    .$narrowType<{ name: string }>().execute();
}

export function createApiToken(
  db: Db,
  session: Session,
  actor: Actor,
  { name, days = DEFAULT_DAYS }: NewApiToken,
): Promise<Output<"POST /api_tokens">> {
  requireSignIn(session);
  const { userId, workspaceId } = actor;
  return db.transaction().execute(async (trx) => {
    // A password change or a removal that is under way ends this sign-in, and must not miss the new token.
    await trx.selectFrom("users").select("id").where("id", "=", userId).forNoKeyUpdate().execute();
    const { roleId } = await trx.selectFrom("tokens").innerJoin("roles", "roles.userId", "tokens.userId")
      .select("roles.id as roleId").where("tokens.id", "=", session.tokenId).where(
        "workspaceId",
        "=",
        workspaceId,
      )
      .executeTakeFirstOrThrow(notSignedIn);
    const expiresAt = inSeconds(days * 24 * 3600);
    const created = await createToken(trx, { kind: "personal", userId, roleId, name, expiresAt });
    await recordEvent(trx, actor, "token.create", { tokenId: created.tokenId, days });
    return { ...created, expiresAt };
  });
}

export function revokeApiToken(db: Db, session: Session, tokenId: number): Promise<void> {
  requireSignIn(session);
  const { userId } = session;
  return db.transaction().execute(async (trx) => {
    const { workspaceId } = await trx.deleteFrom("tokens").using("roles").whereRef(
      "roles.id",
      "=",
      "tokens.roleId",
    )
      .where("tokens.id", "=", tokenId).where("tokens.userId", "=", userId).where("kind", "=", "personal")
      .returning("roles.workspaceId")
      .executeTakeFirstOrThrow(() => new Refused("not_found", `You have no token ${tokenId}.`));
    await recordEvent(trx, { userId, workspaceId }, "token.revoke", { tokenId });
  });
}
