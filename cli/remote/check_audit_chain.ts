import type { ChainCheck } from "../../contract/api/audit.ts";
import type { Environment } from "./saved_login.ts";
import { withServer } from "./with_server.ts";

/** Has the running server verify its own audit log. */
export function checkAuditChain(environment: Environment, head?: string): Promise<ChainCheck> {
  return withServer(environment, (api) => api.call("GET /admin/audit_check", { head }));
}
