import type { By } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";

/** The owners see what the provider did to their workspace, and the provider keeps its own account of it. */
export async function recordInBothLogs(
  trx: Db,
  { userId }: By,
  workspaceId: number,
  action: `provider.${string}` | "registration.approve",
  ids: Record<string, number> = {},
): Promise<void> {
  await recordEvent(trx, { userId, workspaceId }, action, ids);
  await recordEvent(trx, { userId }, action, { workspaceId, ...ids });
}
