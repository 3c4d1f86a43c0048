import type { NewWorkflow, Workflow } from "../../contract/api/workflows.ts";
import { DEFAULT_QUALITY_THRESHOLDS } from "../../contract/metrics.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import { type Db, jsonb } from "../db/database.ts";
import { Refused } from "../errors.ts";
import type { Services } from "../services.ts";
import { mergeThresholds } from "./merge_thresholds.ts";
import { measureContent, saveContent } from "./workflow_content.ts";

export function listWorkflows(db: Db, actor: Actor): Promise<Workflow[]> {
  return db.selectFrom("workflows")
    .select(["id as workflowId", "name as workflowName", "application as app", "analysisType", "assay"])
    .select(["reference", "targetsName", "padding", "minDepth", "thresholds", "createdAt as created"])
    .select(({ selectFrom, fn }) =>
      selectFrom("projects").select(fn.countAll<number>().as("count")).whereRef(
        "workflowId",
        "=",
        "workflows.id",
      )
        .$asScalar().$notNull().as("projectCount")
    )
    .where("workspaceId", "=", actor.workspaceId).orderBy("name").execute();
}

export async function createWorkflow(
  { db, store, references }: Services,
  actor: Actor,
  { workflowName: name, targets, thresholds, ...workflow }: NewWorkflow,
): Promise<{ workflowId: number; warnings: string[] }> {
  const reference = await references.open(workflow.reference);
  const assay = workflow.assay ?? (targets ? "capture" : "genome");
  if (!targets && assay !== "genome") {
    throw new Refused("invalid", `A workflow for ${assay} data needs a targets file.`);
  }

  const blob = targets && await store.addBytes(Uint8Array.fromBase64(targets.content));
  return await store.keepIf(blob ? [blob] : [], async () => {
    const file = { targetsKey: blob?.key, targetsName: targets?.filename };
    const content = await measureContent(store, file, reference);
    return await db.transaction().execute(async (trx) => {
      const created = await trx.insertInto("workflows").values({
        ...workflow,
        workspaceId: actor.workspaceId,
        name,
        application: "gens",
        assay,
        ...file,
        thresholds: jsonb(mergeThresholds(DEFAULT_QUALITY_THRESHOLDS, thresholds)),
      }).onConflict((conflict) => conflict.doNothing()).returning("id").executeTakeFirst();
      if (!created) throw nameTaken(name);
      await saveContent(trx, created.id, reference, content);
      await recordEvent(trx, actor, "workflow.create", { workflowId: created.id });
      return { workflowId: created.id, warnings: content.warnings };
    });
  });
}

export function nameTaken(name: string): Refused {
  return new Refused("conflict", `There already is a workflow named ${name}. Choose another name.`);
}
