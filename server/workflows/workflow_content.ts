import type { WorkflowContent } from "../../contract/api/workflows.ts";
import { InputError } from "../../genomics/formats/input_error.ts";
import type { Reference } from "../../genomics/reference/open_reference.ts";
import { type Db, jsonb } from "../db/database.ts";
import type { FileStore } from "../files/file_store.ts";
import { runTask, TaskFailure } from "../jobs/run_task.ts";

/** Reads a stored targets file against a reference, and finds its genes. */
export async function measureContent(
  store: FileStore,
  { targetsKey, targetsName }: { targetsKey?: string | null; targetsName?: string | null },
  reference: Reference,
): Promise<WorkflowContent> {
  const targets = targetsKey ? { path: store.path(targetsKey), name: targetsName! } : undefined;
  try {
    return await runTask("workflow_content", { targets, reference });
  } catch (error) {
    throw error instanceof TaskFailure ? new InputError(error.message) : error;
  }
}

export async function saveContent(
  db: Db,
  workflowId: number,
  { manifest }: Reference,
  content: WorkflowContent,
): Promise<void> {
  const values = { referenceVersion: manifest.version, content: jsonb(content) };
  await db.insertInto("workflowContents").values({ workflowId, ...values })
    .onConflict((conflict) => conflict.column("workflowId").doUpdateSet(values)).execute();
}

export async function savedContent(
  db: Db,
  workflowId: number,
  { manifest }: Reference,
): Promise<WorkflowContent | undefined> {
  const saved = await db.selectFrom("workflowContents").select("content").where("workflowId", "=", workflowId)
    .where("referenceVersion", "=", manifest.version).executeTakeFirst();
  return saved?.content;
}
