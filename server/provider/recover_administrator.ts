import { randomBytes } from "node:crypto";
import { recordAccountEvent } from "../accounts/account_event.ts";
import { hashPassword } from "../accounts/passwords.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";

/** For the server's operator: a new password, no second factor, and an end to every token and link. */
export async function recoverAdministrator(
  db: Db,
  wanted?: string,
): Promise<{ email: string; password: string }> {
  const admins = await db.selectFrom("users").select(["id", "email"]).where("isAdmin", "=", true).orderBy(
    "email",
  )
    .execute();
  if (admins.length === 0) {
    throw new Error("There is no administrator yet. The first `readout serve` creates one.");
  }
  const chosen = admins.filter(({ email }) => wanted === undefined || email === wanted.trim().toLowerCase());
  if (chosen.length !== 1) {
    const problem = wanted === undefined
      ? "There are several administrators"
      : `${wanted} is not an administrator`;
    throw new Error(`${problem}. Give --email with one of: ${admins.map(({ email }) => email).join(", ")}.`);
  }

  const [{ id: userId, email }] = chosen;
  const password = randomBytes(12).toString("base64url");
  const passwordHash = await hashPassword(password);
  await db.transaction().execute(async (trx) => {
    await trx.updateTable("users").set({
      passwordHash,
      totpEnabled: false,
      totpSecret: null,
      recoveryHashes: [],
    })
      .where("id", "=", userId).execute();
    await trx.deleteFrom("tokens").where("userId", "=", userId).execute();
    await trx.deleteFrom("oneTimeKeys").where("userId", "=", userId).execute();
    await recordAccountEvent(trx, {}, userId, "user.recover");
    await recordEvent(trx, {}, "provider.recover_admin", { userId });
  });
  return { email, password };
}
