import { z } from "zod";
import { type Endpoints, Id, Moment, Nothing } from "./endpoint.ts";

export const Mail = z.object({
  mailId: z.number(),
  recipient: z.string(),
  title: z.string(),
  status: z.enum(["outbox", "queued", "sent", "failed"]).describe("outbox: no mail server was set"),
  attempts: z.number(),
  error: z.string().nullable().describe("Why the last attempt failed"),
  readable: z.boolean().describe("It is in the outbox, and its text has not expired"),
  createdAt: Moment,
});
export type Mail = z.infer<typeof Mail>;

export const mailApi = {
  "GET /admin/outbox": {
    summary: "The latest 500 mails, newest first, without their text",
    access: "admin",
    input: Nothing,
    output: z.object({ smtp: z.boolean().describe("A mail server is set"), mails: z.array(Mail) }),
  },
  "GET /admin/mail": {
    summary: "The text of a mail in the outbox. It may hold a live link, so each reading is audited",
    access: "admin",
    input: z.object({ mailId: Id }),
    output: z.object({ recipient: z.string(), title: z.string(), body: z.string() }),
  },
} satisfies Endpoints;
