import { Secret, TOTP } from "otpauth";
import { encode } from "uqr";
import type { Output } from "../../contract/api/api.ts";
import type { TotpState } from "../../contract/api/two_factor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { totpOffLetter } from "../mail/letters.ts";
import { sendMail } from "../mail/send_mail.ts";
import type { Services } from "../services.ts";
import { recordAccountEvent } from "./account_event.ts";
import { type Actor, type By, requireSignIn, type Session } from "./actor.ts";
import { checkCode, newRecoveryCodes } from "./second_factor.ts";

export async function readTotp(db: Db, userId: number): Promise<TotpState> {
  const user = await db.selectFrom("users").select(["totpEnabled", "recoveryHashes"])
    .where("id", "=", userId).executeTakeFirstOrThrow();
  const requiring = await db.selectFrom("roles").innerJoin("workspaces", "workspaces.id", "roles.workspaceId")
    .select("name").where("userId", "=", userId).where("requireTotp", "=", true).orderBy("name").execute();
  return {
    enabled: user.totpEnabled,
    recoveryCodesLeft: user.recoveryHashes.length,
    requiredBy: requiring.map(({ name }) => name),
  };
}

export async function startTotp(db: Db, session: Session): Promise<Output<"POST /totp">> {
  requireSignIn(session);
  const secret = new Secret({ size: 20 }).base32;
  const user = await db.updateTable("users").set({ totpSecret: secret, totpLastStep: 0 })
    .where("id", "=", session.userId).where("totpEnabled", "=", false).returning("email").executeTakeFirst();
  if (!user) throw alreadyOn();
  const uri = new TOTP({ issuer: "Readout", label: user.email, secret }).toString();
  const { data } = encode(uri, { ecc: "M", border: 4 });
  return { secret, uri, qrRows: data.map((row) => row.map(Number).join("")) };
}

/** Gives the recovery codes. The other sign-ins were made without a second factor, so they end. */
export async function confirmTotp(services: Services, session: Session, code: string): Promise<string[]> {
  requireSignIn(session);
  const { userId, tokenId } = session;
  const { totpEnabled, totpSecret } = await services.db.selectFrom("users")
    .select(["totpEnabled", "totpSecret"]).where("id", "=", userId).executeTakeFirstOrThrow();
  if (totpEnabled) throw alreadyOn();
  await checkCode(services, userId, code, "invalid");
  return await services.db.transaction().execute(async (trx) => {
    const confirmed = await trx.updateTable("users").set({ totpEnabled: true })
      .where("id", "=", userId).where("totpSecret", "=", totpSecret).returning("id").executeTakeFirst();
    if (!confirmed) throw new Refused("conflict", "The setup was started again elsewhere. Start it anew.");
    await trx.deleteFrom("tokens").where("userId", "=", userId).where("kind", "=", "sign_in")
      .where("id", "!=", tokenId).execute();
    return await replaceRecoveryCodes(trx, userId, "user.totp_on");
  });
}

export async function renewRecoveryCodes(
  services: Services,
  session: Session,
  code: string,
): Promise<string[]> {
  await proveSecondFactor(services, session, code);
  return await services.db.transaction()
    .execute((trx) => replaceRecoveryCodes(trx, session.userId, "user.renew_recovery_codes"));
}

export async function switchOffOwnTotp(services: Services, session: Session, code: string): Promise<void> {
  await proveSecondFactor(services, session, code);
  await switchOffTotp(services, session, session.userId);
}

/** Asks for no code, so it also serves a user who has lost theirs. The user is told by mail. */
export function switchOffTotp(services: Services, by: By, userId: number): Promise<void> {
  return services.db.transaction().execute(async (trx) => {
    const user = await trx.updateTable("users").set({
      totpEnabled: false,
      totpSecret: null,
      recoveryHashes: [],
    })
      .where("id", "=", userId).where("totpEnabled", "=", true).returning("email").executeTakeFirst();
    if (!user) return;
    await recordAccountEvent(trx, by, userId, "user.totp_off");
    await sendMail(services, trx, user.email, totpOffLetter(services.settings));
  });
}

export async function readTotpRequirement(
  db: Db,
  { workspaceId }: Actor,
): Promise<Output<"GET /totp_requirement">> {
  const members = await db.selectFrom("roles").innerJoin("users", "users.id", "roles.userId")
    .innerJoin("workspaces", "workspaces.id", "roles.workspaceId").select(["requireTotp", "totpEnabled"])
    .where("workspaceId", "=", workspaceId).execute();
  return {
    required: members.some(({ requireTotp }) => requireTotp),
    membersWithout: members.filter(({ totpEnabled }) => !totpEnabled).length,
  };
}

export function requireTotp(db: Db, actor: Actor, required: boolean): Promise<void> {
  return db.transaction().execute(async (trx) => {
    if (required && !(await readTotp(trx, actor.userId)).enabled) {
      throw new Refused("conflict", "Set up two-factor sign-in in your own profile first.");
    }
    await trx.updateTable("workspaces").set({ requireTotp: required }).where("id", "=", actor.workspaceId)
      .execute();
    await recordEvent(trx, actor, "workspace.require_totp", { required: Number(required) });
  });
}

async function proveSecondFactor(services: Services, session: Session, code: string): Promise<void> {
  requireSignIn(session);
  if (!(await readTotp(services.db, session.userId)).enabled) {
    throw new Refused("conflict", "Two-factor sign-in is not switched on.");
  }
  await checkCode(services, session.userId, code, "invalid");
}

async function replaceRecoveryCodes(trx: Db, userId: number, action: `user.${string}`): Promise<string[]> {
  const { codes, hashes } = newRecoveryCodes();
  await trx.updateTable("users").set({ recoveryHashes: hashes }).where("id", "=", userId).execute();
  await recordAccountEvent(trx, { userId }, userId, action);
  return codes;
}

function alreadyOn(): Refused {
  return new Refused("conflict", "Two-factor sign-in is already on. Switch it off first to use another app.");
}
