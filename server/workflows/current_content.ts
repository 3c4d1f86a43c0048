import type { WorkflowContent } from "../../contract/api/workflows.ts";
import { InputError } from "../../genomics/formats/input_error.ts";
import type { Reference } from "../../genomics/reference/open_reference.ts";
import type { Actor } from "../accounts/actor.ts";
import { describeReference } from "../references/describe_reference.ts";
import type { Services } from "../services.ts";
import { findWorkflow } from "./find_workflow.ts";
import { measureContent, saveContent } from "./workflow_content.ts";

/** Worked out again whenever the reference has a new version. */
export async function currentContent(
  { db, store }: Services,
  actor: Actor,
  workflowId: number,
  reference: Reference,
): Promise<WorkflowContent> {
  const saved = await db.selectFrom("workflowContents").select("content").where("workflowId", "=", workflowId)
    .where("referenceVersion", "=", reference.manifest.version).executeTakeFirst();
  if (saved) return saved.content;
  const workflow = await findWorkflow(db, actor, workflowId);
  const { polyT: _, ...content } = await measureContent(store, workflow, reference);
  await db.transaction().execute(async (trx) => {
    await findWorkflow(trx, actor, workflowId, { lock: true });
    await saveContent(trx, workflowId, reference, content);
  });
  return content;
}

/**
 * Comes before SQL that reads the stored genes of the workspace's workflows, or of one sample's. Where the reference
 * is gone or no longer fits the files, the genes last known stay.
 */
export async function refreshContents(services: Services, actor: Actor, sampleId?: number): Promise<void> {
  const workflows = await services.db.selectFrom("workflows as w")
    .innerJoin("workflowContents as c", "c.workflowId", "w.id")
    .select(["w.id", "w.reference", "c.referenceVersion"]).where("w.workspaceId", "=", actor.workspaceId)
    .$if(
      sampleId !== undefined,
      (query) =>
        query.where(
          "w.id",
          "in",
          (eb) =>
            eb.selectFrom("samples as s").innerJoin("projects as p", "p.id", "s.projectId").select(
              "p.workflowId",
            )
              .where("s.id", "=", sampleId!),
        ),
    )
    .execute();
  for (const [name, using] of Map.groupBy(workflows, ({ reference }) => reference)) {
    const { reference } = await describeReference(services.references, name);
    for (const { id, referenceVersion } of using) {
      if (!reference || reference.manifest.version === referenceVersion) continue;
      await currentContent(services, actor, id, reference).catch((error) => {
        if (!(error instanceof InputError)) throw error;
      });
    }
  }
}
