import { emailFault, passwordFaults } from "../../contract/account_rules.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { resetLetter } from "../mail/letters.ts";
import { sendMail } from "../mail/send_mail.ts";
import type { Services } from "../services.ts";
import { recordAccountEvent } from "./account_event.ts";
import type { By } from "./actor.ts";
import { storePassword } from "./change_password.ts";
import { findKey, issueKey, type KeyHolder, passwordLink, spendKey } from "./one_time_keys.ts";
import { hashPassword, verifyPassword } from "./passwords.ts";

export const RESET_REQUESTED = "If this address has an account, a link to reset its password is on its way.";

/** Queues a job for any address, so that neither the answer nor its timing tells who has an account. */
export async function requestReset(
  { db, jobs, throttle }: Services,
  typed: string | undefined,
  address: string,
): Promise<void> {
  const fault = emailFault(typed);
  if (fault) throw new Refused("invalid", fault);
  const email = typed!.toLowerCase();
  await throttle.take(["resetByAccount", email], ["resetByAddress", address]);
  const user = await db.selectFrom("users").select("id").where("email", "=", email).executeTakeFirst();
  await jobs.send(db, "password_reset", { userId: user?.id ?? null });
}

/** The link sets the user's password, once and within an hour. It leaves the second factor in place. */
export async function mailResetLink(services: Services, by: By, userId: number | null): Promise<void> {
  await services.db.transaction().execute(async (trx) => {
    const user = await trx.selectFrom("users").select(["id", "email"]).where("id", "=", userId)
      .executeTakeFirst();
    if (!user) return;
    const link = passwordLink(services.settings, await issueKey(trx, user.id, "reset"));
    await recordAccountEvent(trx, by, user.id, "user.reset_link");
    await sendMail(services, trx, user.email, resetLetter(services.settings, link));
  });
}

export function findLink(db: Db, key: string): Promise<KeyHolder | undefined> {
  return findKey(db, key, ["invitation", "reset"]);
}

/**
 * Sets the password and signs nobody in, so a link never gets round a second factor.
 * A password from a registration must be typed again: a stranger may have registered this address.
 */
export async function useLink(
  services: Services,
  link: KeyHolder,
  { password = "", verify = "" }: { password?: string; verify?: string },
  address: string,
): Promise<void> {
  const { db, throttle } = services;
  const [fault] = link.registeredHash ? [] : Object.values(passwordFaults(password, verify));
  if (fault) throw new Refused("invalid", fault);
  await throttle.take(["linkByAddress", address]);
  if (link.registeredHash && !await verifyPassword(password, link.registeredHash)) {
    throw new Refused("invalid", "This is not the password that was given with the registration.");
  }
  const passwordHash = link.registeredHash ?? await hashPassword(password);
  await db.transaction().execute(async (trx) => {
    if (!await spendKey(trx, link)) throw new Refused("conflict", "This link has just been used.");
    await storePassword(services, trx, link.userId, passwordHash);
  });
  await throttle.giveBack(["linkByAddress", address]);
  await throttle.clear(["signInByPair", link.email, address]);
  await throttle.remember(link.email, address);
}
