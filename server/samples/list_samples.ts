import { sql } from "kysely";
import type { Sample } from "../../contract/api/samples.ts";
import type { AnalysisMetrics } from "../../contract/metrics.ts";
import type { MicrobiomeSummary } from "../../contract/microbiome_metrics.ts";
import type { Actor } from "../accounts/actor.ts";
import { userName } from "../accounts/profile.ts";
import { hasBiomarkers } from "../biomarkers/has_biomarkers.ts";
import type { Db } from "../db/database.ts";
import { warningsFor } from "../identity/warnings_for.ts";
import { findProject } from "../projects/find_project.ts";
import { everSignedOut } from "./ever_signed_out.ts";

export async function listSamples(db: Db, actor: Actor, projectId: number): Promise<Sample[]> {
  await findProject(db, actor, projectId);
  const rows = await db.selectFrom("samples as s")
    .innerJoin("projects as p", "p.id", "s.projectId")
    .innerJoin("workflows as w", "w.id", "p.workflowId")
    .leftJoin("callSets as c", "c.id", "s.callSetId")
    .leftJoin("microbiomeResults as m", "m.sampleId", "s.id")
    .leftJoin("signOuts as o", (join) => join.onRef("o.sampleId", "=", "s.id").on("o.resetAt", "is", null))
    .select([
      "s.id as sampleId",
      "s.name as sampleName",
      "s.projectId",
      "s.status",
      "s.problem",
      "s.warnings",
    ])
    .select(["s.patientId", "s.statim", "s.readyForReport"])
    .select([everSignedOut("s.id").as("everSignedOut"), hasBiomarkers("c.metrics").as("hasBiomarkers")])
    .select(["s.createdAt as created", "s.finishedAt as finished", "w.analysisType"])
    .select(["o.id as signOutId", "o.createdAt as signedAt", userName("o.userId").as("signedBy")])
    .select(({ exists, selectFrom }) => [
      sql<AnalysisMetrics["summary"] | null>`c.metrics -> 'summary'`.as("summary"),
      sql<MicrobiomeSummary | null>`m.metrics -> 'summary'`.as("microbiome"),
      sql<number | null>`(c.account ->> 'calls')::integer`.as("variantCount"),
      sql<boolean>`coalesce((c.metrics -> 'gaps' ->> 'count')::integer > 0, false)`.as("hasGaps"),
      sql<
        Sample["vcfSource"]
      >`(select json_build_object('filename', name, 'column', vcf_column, 'columnRole', vcf_role)
        from files where sample_id = s.id and vcf_column is not null limit 1)`.as("vcfSource"),
      exists(selectFrom("files").whereRef("sampleId", "=", "s.id").where("kind", "=", "log"))
        .$castTo<boolean>().as("hasLog"),
    ])
    .where("s.projectId", "=", projectId).orderBy("s.id").execute();

  for (const row of rows) row.warnings = warningsFor(actor.roleLevel, row.warnings);

  return rows.map(({ summary, microbiome, signOutId, signedAt, signedBy, ...sample }) => ({
    ...sample,
    dataQuality: [sample.problem, ...sample.warnings].filter(Boolean).join("\n"),
    totalReads: summary?.totalReads ?? null,
    medianDepth: summary?.medianDepth ?? null,
    duplicateFraction: summary?.duplicateFraction ?? null,
    fraction30x: summary?.fraction30x ?? null,
    fraction100x: summary?.fraction100x ?? null,
    inputReads: microbiome?.inputReads ?? null,
    readsAfterAnalysis: microbiome?.readsAfterAnalysis ?? null,
    totalLoss: microbiome?.totalLoss ?? null,
    shannon: microbiome?.shannon ?? null,
    fbRatio: microbiome?.fbRatio ?? null,
    enterotype: microbiome?.enterotype ?? null,
    signOuts: signOutId ? [{ signOutId, userName: signedBy, made: signedAt! }] : [],
  }));
}
