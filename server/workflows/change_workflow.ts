import { sql } from "kysely";
import type { WorkflowChange } from "../../contract/api/workflows.ts";
import { counted } from "../../contract/format.ts";
import { isIdentityWarning } from "../../contract/identity.ts";
import type { QualitySummary, QualityThresholds } from "../../contract/metrics.ts";
import { STATUS } from "../../contract/statuses.ts";
import { WORKFLOW_FILES } from "../../contract/workflow_rules.ts";
import { analysisTypeName } from "../../contract/workflows.ts";
import { qualityWarnings } from "../../genomics/quality/quality_warnings.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import { type Db, jsonb } from "../db/database.ts";
import { Refused } from "../errors.ts";
import type { Services } from "../services.ts";
import { findWorkflow } from "./find_workflow.ts";
import { mergeThresholds } from "./merge_thresholds.ts";
import { requireSetting } from "./settle_workflow.ts";
import { nameTaken } from "./workflows.ts";

export function updateWorkflow(db: Db, actor: Actor, change: WorkflowChange): Promise<void> {
  const { workflowId, cores, memoryGb, timeLimitMinutes } = change;
  return db.transaction().execute(async (trx) => {
    const before = await findWorkflow(trx, actor, workflowId, { lock: true });
    const name = change.workflowName ?? before.name;
    const namesake = await trx.selectFrom("workflows").select("id").where(
      "workspaceId",
      "=",
      actor.workspaceId,
    )
      .where("name", "=", name).where("id", "!=", workflowId).executeTakeFirst();
    if (namesake) throw nameTaken(name);
    if (change.thresholds) {
      requireSetting({ type: analysisTypeName(before.analysisType), assay: before.assay }, "thresholds");
    }
    const thresholds = mergeThresholds(before.thresholds, change.thresholds);
    await trx.updateTable("workflows").set({
      name,
      thresholds: jsonb(thresholds),
      cores,
      memoryGb,
      timeLimitMinutes,
    })
      .where("id", "=", workflowId).execute();
    const sampleIds = await judgeAgain(trx, workflowId, thresholds);
    await recordEvent(trx, actor, "workflow.update", { workflowId, sampleIds });
  });
}

/**
 * Samples that still await their QC decision get the warnings of the new thresholds. A passed sample keeps
 * those that its reviewer saw. Returns the samples that changed.
 */
async function judgeAgain(trx: Db, workflowId: number, thresholds: QualityThresholds): Promise<number[]> {
  const waiting = await trx.selectFrom("samples as s").innerJoin("projects as p", "p.id", "s.projectId")
    .innerJoin("callSets as c", "c.id", "s.callSetId")
    .select([
      "s.id",
      "s.warnings",
      sql<QualitySummary>`c.metrics -> 'summary'`.as("summary"),
      sql<string[]>`(c.metrics -> 'warnings') || (c.account -> 'warnings')`.as("ownWarnings"),
    ])
    .where("p.workflowId", "=", workflowId).where("c.metrics", "is not", null)
    .where("s.status", "in", [STATUS.finished, STATUS.finishedWithWarnings]).forUpdate("s").execute();
  const changed: number[] = [];
  for (const sample of waiting) {
    const identity = sample.warnings.filter(isIdentityWarning);
    const warnings = [
      ...new Set([...qualityWarnings(sample, thresholds), ...sample.ownWarnings, ...identity]),
    ];
    if (warnings.join("\n") === sample.warnings.join("\n")) continue;
    const status = warnings.length > 0 ? STATUS.finishedWithWarnings : STATUS.finished;
    await trx.updateTable("samples").set({ status, warnings }).where("id", "=", sample.id).execute();
    changed.push(sample.id);
  }
  return changed;
}

export async function deleteWorkflow(
  { db, store }: Services,
  actor: Actor,
  workflowId: number,
): Promise<void> {
  const removed = await db.transaction().execute(async (trx) => {
    const workflow = await findWorkflow(trx, actor, workflowId, { lock: true });
    const projects = await trx.selectFrom("projects").select("id").where("workflowId", "=", workflowId)
      .execute();
    if (projects.length > 0) {
      throw new Refused(
        "conflict",
        `${workflow.name} cannot be removed: it is used by ${counted(projects.length, "project")}.`,
      );
    }
    await trx.deleteFrom("workflows").where("id", "=", workflowId).execute();
    await trx.deleteFrom("siteSets").where("targetsKey", "=", workflow.targetsKey ?? "").execute();
    await recordEvent(trx, actor, "workflow.delete", { workflowId });
    return workflow;
  });
  await store.remove(WORKFLOW_FILES.flatMap((kind) => removed[`${kind}Key`] ?? []));
}
