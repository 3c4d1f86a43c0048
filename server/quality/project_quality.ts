import { sql } from "kysely";
import type { QualityCheck } from "../../contract/api/quality.ts";
import type { ImportAccount } from "../../contract/calls.ts";
import type { AnalysisMetrics } from "../../contract/metrics.ts";
import type { ReferenceManifest } from "../../contract/reference.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { findProject, type ProjectRow } from "../projects/find_project.ts";
import { findWorkflow, type WorkflowRow } from "../workflows/find_workflow.ts";
import { checkThresholds } from "./check_thresholds.ts";

export interface MeasuredSample {
  sampleId: number;
  name: string;
  status: number;
  problem: string | null;
  warnings: string[];
  finishedAt: string | null;
  /** This and what follows are absent until an analysis has finished. */
  callSetId: number | null;
  reference: Omit<ReferenceManifest, "contigs"> | null;
  account: ImportAccount | null;
  /** Also absent for an uploaded VCF. */
  metrics: Omit<AnalysisMetrics, "commands"> | null;
  checks: QualityCheck[];
}

export interface ProjectQuality {
  project: ProjectRow;
  workflow: WorkflowRow;
  samples: MeasuredSample[];
}

/** A project's samples, or just one of them, against its workflow's present thresholds. */
export async function projectQuality(
  db: Db,
  actor: Actor,
  projectId: number,
  sampleId?: number,
): Promise<ProjectQuality> {
  const project = await findProject(db, actor, projectId);
  const workflow = await findWorkflow(db, actor, project.workflowId);
  const rows = await db.selectFrom("samples as s").leftJoin("callSets as c", "c.id", "s.callSetId")
    .select(["s.id as sampleId", "s.name", "s.status", "s.problem", "s.warnings", "s.finishedAt"])
    .select([
      "s.callSetId",
      "c.account",
      sql<MeasuredSample["reference"]>`c.reference - 'contigs'`.as("reference"),
      sql<MeasuredSample["metrics"]>`c.metrics - 'commands'`.as("metrics"),
    ])
    .where("s.projectId", "=", projectId)
    .$if(sampleId !== undefined, (query) => query.where("s.id", "=", sampleId!))
    .orderBy("s.id").execute();
  const samples = rows.map((row) => ({
    ...row,
    checks: row.metrics ? checkThresholds(row.metrics.summary, workflow.thresholds) : [],
  }));
  return { project, workflow, samples };
}
