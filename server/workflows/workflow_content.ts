import type { WorkflowContent } from "../../contract/api/workflows.ts";
import { WORKFLOW_FILES, type WorkflowFile } from "../../contract/workflow_rules.ts";
import { analysisTypeName } from "../../contract/workflows.ts";
import { InputError } from "../../genomics/formats/input_error.ts";
import type { Reference } from "../../genomics/reference/open_reference.ts";
import { type Db, jsonb } from "../db/database.ts";
import type { FileStore } from "../files/file_store.ts";
import { runTask, TaskFailure } from "../jobs/run_task.ts";
import type { MeasuredContent } from "./workflow_content_task.ts";

export type StoredFiles = Partial<Record<`${WorkflowFile}${"Key" | "Name"}`, string | null>>;

/** Reads a workflow's stored files against a reference, and finds its genes. */
export async function measureContent(
  store: FileStore,
  workflow: StoredFiles & { analysisType: number; padding: number; polyT?: string | null },
  reference: Reference,
): Promise<MeasuredContent> {
  const [targets, primers, hotspots] = await Promise.all(WORKFLOW_FILES.map((kind) => {
    const key = workflow[`${kind}Key`];
    return key ? store.localFile({ key, name: workflow[`${kind}Name`]! }) : undefined;
  }));
  const { padding, polyT } = workflow;
  const type = analysisTypeName(workflow.analysisType);
  try {
    return await runTask("workflow_content", { type, targets, primers, hotspots, padding, polyT, reference });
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
