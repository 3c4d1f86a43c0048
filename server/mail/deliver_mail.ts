import type { Transporter } from "nodemailer";
import type { Db } from "../db/database.ts";
import type { Services } from "../services.ts";
import { publicUrl, type Settings } from "../settings.ts";

/** With the queue's growing pauses, the last attempt comes one to two hours after the first. */
export const MAIL_ATTEMPTS = 12;
const TIMEOUT_MS = 20_000;

/** One attempt to hand a mail to the mail server. A failure is noted on the mail, and thrown for a retry. */
export async function deliverMail({ db, settings }: Services, mailId: number): Promise<void> {
  const mail = await db.selectFrom("mails").selectAll().where("id", "=", mailId)
    .where("status", "=", "queued").executeTakeFirst();
  if (!mail) return;
  const attempts = mail.attempts + 1;
  const update = db.updateTable("mails").where("id", "=", mailId);
  try {
    await transmit(settings, mail);
  } catch (failure) {
    const { message: error, responseCode = 0 } = failure as Error & { responseCode?: number };
    const isFinal = responseCode >= 500 || attempts >= MAIL_ATTEMPTS;
    await update.set({ attempts, error, ...isFinal && { status: "failed", body: null } }).execute();
    if (isFinal) return;
    // The server's own words name the recipient, so they stay out of the log.
    throw new Error(`Mail ${mailId} was not sent and will be tried again. The outbox has the reason.`);
  }
  await update.set({ attempts, status: "sent", body: null, error: null }).execute();
}

export async function abandonMail(db: Db, mailId: number, error: string): Promise<void> {
  await db.updateTable("mails").set({ status: "failed", body: null, error })
    .where("id", "=", mailId).where("status", "=", "queued").execute();
}

export async function mailTransport(smtpUrl: string): Promise<Transporter> {
  const { createTransport } = await import("nodemailer");
  const url = new URL(smtpUrl);
  for (const name of ["connectionTimeout", "greetingTimeout", "socketTimeout"]) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(TIMEOUT_MS));
  }
  return createTransport(url.href);
}

async function transmit(
  settings: Settings,
  { recipient, title, body }: { recipient: string; title: string; body: string | null },
): Promise<void> {
  if (!settings.smtpUrl) throw new Error("SMTP_URL is no longer set.");
  if (body === null) throw new Error("The mail expired before it could be sent.");
  const transport = await mailTransport(settings.smtpUrl);
  try {
    await transport.sendMail({
      from: settings.mailFrom ??
        { name: "Readout", address: `readout@${new URL(publicUrl(settings)).hostname}` },
      to: { name: "", address: recipient },
      subject: title,
      text: body,
      headers: { "Auto-Submitted": "auto-generated" },
    });
  } finally {
    transport.close();
  }
}
