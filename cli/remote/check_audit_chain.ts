import type { ChainCheck } from "../../contract/api/audit.ts";
import type { Environment } from "./saved_login.ts";

/** Has the running server verify its own audit log. */
export async function checkAuditChain(environment: Environment, head?: string): Promise<ChainCheck> {
  const { withServer } = await import("./connect.ts");
  let check: ChainCheck;
  await withServer(environment, async (api) => {
    check = await api.call("GET /admin/audit_check", { head });
  });
  return check!;
}
