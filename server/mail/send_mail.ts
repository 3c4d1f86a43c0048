import { KEY_SECONDS } from "../accounts/one_time_keys.ts";
import { inSeconds } from "../accounts/secrets.ts";
import type { Db } from "../db/database.ts";
import type { Services } from "../services.ts";
import type { Letter } from "./letters.ts";

const LISTED_SECONDS = 90 * 24 * 3600;

/** Sends a mail if, and only if, the transaction commits. Without a mail server it goes to the outbox. */
export async function sendMail(
  { settings, jobs }: Pick<Services, "settings" | "jobs">,
  trx: Db,
  recipient: string,
  { title, body }: Letter,
): Promise<void> {
  const { id } = await trx.insertInto("mails")
    .values({ recipient, title, body, status: settings.smtpUrl ? "queued" : "outbox" })
    .returning("id").executeTakeFirstOrThrow();
  if (settings.smtpUrl) await jobs.send(trx, "mail", { mailId: id });
  await expireMails(trx);
}

/** A text is kept no longer than the longest-lived link that it could hold. */
export async function expireMails(db: Db): Promise<void> {
  await db.updateTable("mails").set({ body: null }).where("body", "is not", null)
    .where("createdAt", "<", inSeconds(-KEY_SECONDS.invitation)).execute();
  await db.deleteFrom("mails").where("createdAt", "<", inSeconds(-LISTED_SECONDS)).execute();
}
