import { z } from "zod";
import { AUDIT_OBJECT_KINDS } from "../audit_objects.ts";
import { parseCalendarDate } from "../calendar_date.ts";
import { ROLE } from "../roles.ts";
import { type Endpoints, Id, Moment, text, WholeNumber } from "./endpoint.ts";
import { lenient, maybe } from "./lenient.ts";

const Day = lenient(
  z.string().refine((day) => parseCalendarDate(day) === day, "expected a date as YYYY-MM-DD"),
  (value) => typeof value === "string" ? parseCalendarDate(value) ?? value : value,
);

export const AuditSearch = z.object({
  userId: maybe(Id).describe("Who acted"),
  action: maybe(text(100)).describe("Such as patient.open"),
  objectKind: maybe(z.enum(AUDIT_OBJECT_KINDS)),
  objectId: maybe(Id).describe("Without a kind, an object of any kind"),
  from: maybe(Day).describe("The first day, in the server's time zone"),
  to: maybe(Day).describe("The last day"),
});
export type AuditSearch = z.output<typeof AuditSearch>;

const PagedSearch = AuditSearch.extend({
  page: WholeNumber.min(1).default(1),
  pageSize: WholeNumber.min(1).max(200).default(25),
});
export type PagedSearch = z.output<typeof PagedSearch>;

export const AuditEvent = z.object({
  eventId: z.number(),
  created: Moment,
  userId: z.number().nullable().describe("Null when the system or the server's operator acted"),
  email: z.string().nullable(),
  action: z.string(),
  words: z.string(),
  details: z.string().describe("The event's ids, in words"),
});
export type AuditEvent = z.infer<typeof AuditEvent>;

export const AuditPage = z.object({
  events: z.array(AuditEvent),
  total: z.number(),
  users: z.array(z.object({ userId: z.number(), email: z.string() })).describe("All who appear in this log"),
  actions: z.array(z.object({ action: z.string(), words: z.string() })).describe("All that appear in it"),
});
export type AuditPage = z.infer<typeof AuditPage>;

/** A link of the chain, as `POSITION:HASH`. */
export const CHAIN_HEAD = /^[1-9]\d{0,14}:[0-9a-f]{64}$/;

export const ChainCheck = z.object({
  checked: z.number().describe("Events found whole, before any break"),
  head: z.string().nullable().describe("The last whole link, as POSITION:HASH"),
  problem: z.string().nullable().describe("The first break"),
});
export type ChainCheck = z.infer<typeof ChainCheck>;

const CSV = { contentType: "text/csv" };

export const auditApi = {
  "GET /audit": {
    summary: "Search the workspace's audit log, newest first",
    access: ROLE.owner,
    input: PagedSearch,
    output: AuditPage,
  },
  "GET /audit_export": {
    summary: "All events of a search in the workspace's audit log, as CSV",
    access: ROLE.owner,
    input: AuditSearch,
    output: CSV,
  },
  "GET /admin/audit": {
    summary: "Search the events that belong to no workspace, newest first",
    access: "admin",
    input: PagedSearch,
    output: AuditPage,
  },
  "GET /admin/audit_export": {
    summary: "All events of a search among those that belong to no workspace, as CSV",
    access: "admin",
    input: AuditSearch,
    output: CSV,
  },
  "GET /admin/audit_check": {
    summary: "Verify the hash chain over all events",
    access: "admin",
    input: z.object({
      head: maybe(z.string().regex(CHAIN_HEAD, "expected POSITION:HASH"))
        .describe("A head noted earlier, which the chain must still hold"),
    }),
    output: ChainCheck,
  },
} satisfies Endpoints;
