import type { NewWorkflow, Workflow } from "../../contract/api/workflows.ts";
import { WORKFLOW_FILES } from "../../contract/workflow_rules.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import { type Db, jsonb } from "../db/database.ts";
import { Refused } from "../errors.ts";
import type { StoredBlob } from "../files/file_store.ts";
import type { Services } from "../services.ts";
import { settleWorkflow } from "./settle_workflow.ts";
import { measureContent, saveContent, type StoredFiles } from "./workflow_content.ts";

export function listWorkflows(db: Db, actor: Actor): Promise<Workflow[]> {
  return db.selectFrom("workflows")
    .select(["id as workflowId", "name as workflowName", "application as app", "analysisType", "assay"])
    .select(["reference", "targetsName", "primersName", "hotspotsName", "minVaf", "polyT"])
    .select([
      "padding",
      "minDepth",
      "thresholds",
      "cores",
      "memoryGb",
      "timeLimitMinutes",
      "createdAt as created",
    ])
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
  asked: NewWorkflow,
): Promise<{ workflowId: number; warnings: string[] }> {
  const { workflowName: name, analysisType, cores, memoryGb, timeLimitMinutes } = asked;
  const settled = settleWorkflow(asked);
  const reference = await references.open(asked.reference);

  const blobs: StoredBlob[] = [];
  return await store.keepIf(blobs, async () => {
    const files: StoredFiles = {};
    for (const kind of WORKFLOW_FILES) {
      const sent = asked[kind];
      if (!sent) continue;
      const blob = await store.addBytes(Uint8Array.fromBase64(sent.content));
      blobs.push(blob);
      files[`${kind}Key`] = blob.key;
      files[`${kind}Name`] = sent.filename;
    }
    const workflow = { ...settled, ...files, analysisType };
    const { polyT, ...content } = await measureContent(store, { ...workflow, polyT: asked.polyT }, reference);
    return await db.transaction().execute(async (trx) => {
      const created = await trx.insertInto("workflows").values({
        ...workflow,
        workspaceId: actor.workspaceId,
        name,
        reference: asked.reference,
        polyT,
        cores,
        memoryGb,
        timeLimitMinutes,
        thresholds: jsonb(workflow.thresholds),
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
