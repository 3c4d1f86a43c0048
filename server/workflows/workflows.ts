import type { NewWorkflow, Workflow } from "../../contract/api/workflows.ts";
import { DEFAULT_QUALITY_THRESHOLDS } from "../../contract/metrics.ts";
import { loadTargets } from "../../genomics/pipeline/targets.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import { type Db, jsonb } from "../db/database.ts";
import { Refused } from "../errors.ts";
import type { Services } from "../services.ts";

export function listWorkflows(db: Db, actor: Actor): Promise<Workflow[]> {
  return db.selectFrom("workflows")
    .select(["id as workflowId", "name as workflowName", "application as app", "analysisType", "assay"])
    .select(["reference", "targetsName", "padding", "minDepth", "thresholds"])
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
    const loaded = blob &&
      await loadTargets({ path: store.path(blob.key), name: targets.filename }, reference);
    return await db.transaction().execute(async (trx) => {
      const created = await trx.insertInto("workflows").values({
        ...workflow,
        workspaceId: actor.workspaceId,
        name,
        application: "gens",
        assay,
        targetsKey: blob?.key,
        targetsName: targets?.filename,
        thresholds: jsonb({ ...DEFAULT_QUALITY_THRESHOLDS, ...thresholds }),
      }).onConflict((conflict) => conflict.doNothing()).returning("id").executeTakeFirst();
      if (!created) {
        throw new Refused("conflict", `There already is a workflow named ${name}. Choose another name.`);
      }
      await recordEvent(trx, actor, "workflow.create", { workflowId: created.id });
      return { workflowId: created.id, warnings: loaded?.warnings ?? [] };
    });
  });
}
