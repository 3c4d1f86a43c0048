import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import type { By } from "./actor.ts";

/** An account opens every workspace in which it has a role, so what happens to it is recorded in each. */
export async function recordAccountEvent(
  trx: Db,
  by: By,
  userId: number,
  action: `user.${string}`,
): Promise<void> {
  const roles = await trx.selectFrom("roles").select("workspaceId").where("userId", "=", userId)
    .orderBy("workspaceId").execute();
  for (const { workspaceId } of roles.length > 0 ? roles : [{ workspaceId: undefined }]) {
    await recordEvent(trx, { userId: by.userId, workspaceId }, action, { userId });
  }
}
