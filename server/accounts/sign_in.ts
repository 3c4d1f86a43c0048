import type { Credentials } from "../../contract/api/accounts.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import type { Services } from "../services.ts";
import { findKey, issueKey, spendKey } from "./one_time_keys.ts";
import { verifyPassword } from "./passwords.ts";
import { checkCode } from "./second_factor.ts";
import { inSeconds } from "./secrets.ts";
import { createToken, TOKEN_SECONDS } from "./sessions.ts";
import type { Counter } from "./throttle.ts";

export interface SignedIn {
  token: string;
  userId: number;
}

/** With two-factor sign-in and no code, it gives the key for `finishSignIn` in place of a token. */
export async function signIn(
  services: Services,
  { email = "", password = "", code }: Credentials,
  address: string,
): Promise<SignedIn | { secondStep: string }> {
  const user = await checkPassword(services, email.toLowerCase(), password, address);
  if (user.totpEnabled && code) await checkCode(services, user.id, code, "unauthenticated");
  return await services.db.transaction().execute(async (trx) => {
    // The password may have changed while it was being checked, and that change must end this sign-in too.
    const now = await lockUser(trx, user.id);
    if (now.passwordHash !== user.passwordHash || now.totpEnabled !== user.totpEnabled) {
      throw wrongCredentials();
    }
    if (user.totpEnabled && !code) return { secondStep: await issueKey(trx, user.id, "second_step") };
    return await startSession(trx, user.id, now.lastRoleId);
  });
}

/** Gives nothing once the key has expired. A wrong code leaves the key good for another try. */
export async function finishSignIn(
  services: Services,
  secondStep: string,
  code: string,
): Promise<SignedIn | undefined> {
  const holder = await findKey(services.db, secondStep, ["second_step"]);
  if (!holder) return undefined;
  await checkCode(services, holder.userId, code, "unauthenticated");
  return await services.db.transaction().execute(async (trx) => {
    const { lastRoleId } = await lockUser(trx, holder.userId);
    return await spendKey(trx, holder) ? await startSession(trx, holder.userId, lastRoleId) : undefined;
  });
}

interface Account {
  id: number;
  passwordHash: string | null;
  totpEnabled: boolean;
  lastRoleId: number | null;
}

const ACCOUNT = ["id", "passwordHash", "totpEnabled", "lastRoleId"] as const;

/** An address without an account is counted, hashed and recorded just as one with it. */
async function checkPassword(
  { db, throttle }: Services,
  email: string,
  password: string,
  address: string,
): Promise<Account> {
  const pair: Counter = ["signInByPair", email, address];
  const shared: Counter[] = [["signInByAddress", address]];
  // Guesses from elsewhere must not shut the user out of the place where they work.
  if (!await throttle.remembers(email, address)) shared.push(["signInByAccount", email]);
  await throttle.take(pair, ...shared);

  const user = await db.selectFrom("users").select(ACCOUNT).where("email", "=", email).executeTakeFirst();
  if (!await verifyPassword(password, user?.passwordHash ?? undefined) || !user) {
    const role = await startingRole(db, user?.id ?? 0, user?.lastRoleId ?? null);
    await recordEvent(db, { userId: user?.id, workspaceId: role?.workspaceId }, "user.sign_in_failed");
    throw wrongCredentials();
  }
  await Promise.all([throttle.clear(pair), throttle.giveBack(...shared), throttle.remember(email, address)]);
  return user;
}

function lockUser(trx: Db, userId: number): Promise<Account> {
  return trx.selectFrom("users").select(ACCOUNT).where("id", "=", userId).forNoKeyUpdate()
    .executeTakeFirstOrThrow();
}

async function startSession(trx: Db, userId: number, lastRoleId: number | null): Promise<SignedIn> {
  const role = await startingRole(trx, userId, lastRoleId);
  await trx.deleteFrom("tokens").where("userId", "=", userId).where("kind", "=", "sign_in")
    .where("expiresAt", "<", inSeconds(0)).execute();
  const expiresAt = inSeconds(TOKEN_SECONDS);
  const { token } = await createToken(trx, { kind: "sign_in", userId, roleId: role?.id, expiresAt });
  if (role) await trx.updateTable("users").set({ lastRoleId: role.id }).where("id", "=", userId).execute();
  await recordEvent(trx, { userId, workspaceId: role?.workspaceId }, "user.sign_in");
  return { token, userId };
}

async function startingRole(
  db: Db,
  userId: number,
  lastRoleId: number | null,
): Promise<{ id: number; workspaceId: number } | undefined> {
  const roles = await db.selectFrom("roles").select(["id", "workspaceId"])
    .where("userId", "=", userId).orderBy("id").execute();
  return roles.find(({ id }) => id === lastRoleId) ?? roles.at(0);
}

function wrongCredentials(): Refused {
  return new Refused("unauthenticated", "Please provide valid login credentials.");
}
