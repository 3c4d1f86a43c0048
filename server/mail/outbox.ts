import { sql } from "kysely";
import type { Mail } from "../../contract/api/mail.ts";
import type { By } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import type { Letter } from "./letters.ts";
import { expireMails } from "./send_mail.ts";

const LISTED = 500;

export async function listMails(db: Db): Promise<Mail[]> {
  await expireMails(db);
  return await db.selectFrom("mails")
    .select(["id as mailId", "recipient", "title", "status", "attempts", "error", "createdAt"])
    .select(sql<boolean>`status = 'outbox' and body is not null`.as("readable"))
    .orderBy("id", "desc").limit(LISTED).execute();
}

/** The text may hold a link that opens the recipient's account, so their workspaces' logs show the reading. */
export function readMail(db: Db, by: By, mailId: number): Promise<Letter & { recipient: string }> {
  return db.transaction().execute(async (trx) => {
    await expireMails(trx);
    const mail = await trx.selectFrom("mails").select(["recipient", "title", "body"])
      .where("id", "=", mailId).where("status", "=", "outbox").executeTakeFirst();
    if (!mail?.body) throw new Refused("not_found", `The outbox does not hold the text of mail ${mailId}.`);
    const roles = await trx.selectFrom("roles").innerJoin("users", "users.id", "roles.userId")
      .select(["userId", "workspaceId"]).where("email", "=", mail.recipient).orderBy("workspaceId").execute();
    for (const { userId, workspaceId } of roles) {
      await recordEvent(trx, { userId: by.userId, workspaceId }, "mail.read", { mailId, userId });
    }
    if (roles.length === 0) await recordEvent(trx, { userId: by.userId }, "mail.read", { mailId });
    return { ...mail, body: mail.body };
  });
}
