import { passwordFaults } from "../../contract/account_rules.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { passwordChangedLetter } from "../mail/letters.ts";
import { sendMail } from "../mail/send_mail.ts";
import type { Services } from "../services.ts";
import { recordAccountEvent } from "./account_event.ts";
import { notSignedIn, requireSignIn, type Session } from "./actor.ts";
import { hashPassword } from "./passwords.ts";

export async function changePassword(
  services: Services,
  session: Session,
  password = "",
  verify = "",
): Promise<void> {
  requireSignIn(session);
  const [fault] = Object.values(passwordFaults(password, verify));
  if (fault) throw new Refused("invalid", `Password hasn't changed. ${fault}`);
  const passwordHash = await hashPassword(password);
  await services.db.transaction().execute(async (trx) => {
    await storePassword(services, trx, session.userId, passwordHash, session.tokenId);
    // Another change may have ended this sign-in while the password was being hashed.
    const token = await trx.selectFrom("tokens").select("id").where("id", "=", session.tokenId)
      .executeTakeFirst();
    if (!token) throw notSignedIn();
  });
}

/** Whoever knew the old password may have made tokens or asked for links, so all of those end. */
export async function storePassword(
  services: Services,
  trx: Db,
  userId: number,
  passwordHash: string,
  keptTokenId = 0,
): Promise<void> {
  const before = await trx.selectFrom("users").select(["email", "passwordHash"]).where("id", "=", userId)
    .forNoKeyUpdate().executeTakeFirstOrThrow();
  await trx.updateTable("users").set({ passwordHash }).where("id", "=", userId).execute();
  await trx.deleteFrom("tokens").where("userId", "=", userId).where("id", "!=", keptTokenId).execute();
  await trx.deleteFrom("oneTimeKeys").where("userId", "=", userId).execute();
  const action = before.passwordHash ? "user.change_password" : "user.accept_invitation";
  await recordAccountEvent(trx, { userId }, userId, action);
  if (before.passwordHash) {
    await sendMail(services, trx, before.email, passwordChangedLetter(services.settings));
  }
}
