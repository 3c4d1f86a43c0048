import type { mailApi } from "../../contract/api/mail.ts";
import type { Handlers } from "../web/handlers.ts";
import { listMails, readMail } from "./outbox.ts";

export const mailHandlers: Handlers<typeof mailApi> = {
  "GET /admin/outbox": async ({ services, db }) => ({
    smtp: services.settings.smtpUrl !== undefined,
    mails: await listMails(db),
  }),
  "GET /admin/mail": ({ db, session, input }) => readMail(db, session, input.mailId),
};
