import type { Selectable } from "kysely";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import type { Tables } from "../db/tables.ts";
import { notFound } from "../errors.ts";

export type WorkflowRow = Selectable<Tables["workflows"]>;

/** With `lock`, it is held until the transaction ends. */
export async function findWorkflow(
  db: Db,
  actor: Actor,
  workflowId: number,
  { lock = false } = {},
): Promise<WorkflowRow> {
  const workflow = await db.selectFrom("workflows").selectAll().$if(lock, (query) => query.forUpdate())
    .where("id", "=", workflowId).where("workspaceId", "=", actor.workspaceId).executeTakeFirst();
  if (!workflow) throw notFound("workflow", workflowId);
  return workflow;
}
