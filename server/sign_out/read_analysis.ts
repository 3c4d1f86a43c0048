import { sql } from "kysely";
import type { Db } from "../db/database.ts";
import type { ReportDraft } from "../reports/report_content.ts";

type Analysis = ReportDraft["analysis"];

interface AnalysedSample extends Pick<ReportDraft, "project" | "workflow" | "analysis" | "synthetic"> {
  workspace: string;
  annotationVersion: string;
  gapsKey?: string;
}

/** How a sample's current calls came about. The caller has checked that it may see the sample. */
export async function readAnalysis(db: Db, sampleId: number): Promise<AnalysedSample> {
  const { workspace, project, workflow, synthetic, annotationVersion, gapsKey, ...analysis } = await db
    .selectFrom("samples as s")
    .innerJoin("workspaces as lab", "lab.id", "s.workspaceId")
    .innerJoin("projects as p", "p.id", "s.projectId")
    .innerJoin("workflows as w", "w.id", "p.workflowId")
    .innerJoin("callSets as c", "c.id", "s.callSetId")
    .leftJoin("files as f", (join) => join.onRef("f.sampleId", "=", "s.id").on("f.kind", "=", "gaps"))
    .select([
      "lab.name as workspace",
      "p.name as project",
      "w.name as workflow",
      "p.synthetic",
      "f.key as gapsKey",
    ])
    .select(["c.id as callSetId", "c.annotationVersion", "s.finishedAt", "s.warnings"])
    .select([
      sql<string>`split_part(c.annotation_version, '/', 2)`.as("software"),
      sql<Analysis["reference"]>`c.reference - 'contigs'`.as("reference"),
      sql<Analysis["metrics"]>`c.metrics - 'picard' - 'commands'`.as("metrics"),
      sql<Analysis["account"]>`c.account`.as("account"),
    ])
    .where("s.id", "=", sampleId).executeTakeFirstOrThrow();
  return {
    workspace,
    project,
    workflow,
    annotationVersion,
    analysis,
    gapsKey: gapsKey ?? undefined,
    synthetic: synthetic || analysis.reference.synthetic,
  };
}
