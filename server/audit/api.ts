import type { auditApi } from "../../contract/api/audit.ts";
import type { Handlers } from "../web/handlers.ts";
import { exportEvents } from "./export_events.ts";
import { searchEvents } from "./search_events.ts";
import { verifyChain } from "./verify_chain.ts";

export const auditHandlers: Handlers<typeof auditApi> = {
  "GET /audit": ({ services, actor, input }) => searchEvents(services, actor, input),
  "GET /audit_export": ({ services, actor, input }) => exportEvents(services, actor, input),
  "GET /admin/audit": ({ services, session: { userId }, input }) => searchEvents(services, { userId }, input),
  "GET /admin/audit_export": ({ services, session: { userId }, input }) =>
    exportEvents(services, { userId }, input),
  "GET /admin/audit_check": ({ db, input }) => verifyChain(db, input.head),
};
