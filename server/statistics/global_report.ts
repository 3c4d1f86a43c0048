import { join } from "node:path";
import { sql } from "kysely";
import type { CnvToSign } from "../../contract/api/sign_out.ts";
import type { Biomarkers } from "../../contract/biomarkers.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { runTask } from "../jobs/run_task.ts";
import { projectResults, type SampleResult } from "../microbiome/read_results.ts";
import { type ProjectQuality, projectQuality } from "../quality/project_quality.ts";
import type { ReportVariant } from "../reports/report_content.ts";
import type { Services } from "../services.ts";
import { inSnapshot } from "../sign_out/sign_out_state.ts";
import { downloadResponse } from "../web/download.ts";
import { type Printing, readPrinting } from "./read_printing.ts";

/** A sign-out in force, from its stored content: later changes to classes or calls do not reach it. */
export interface SignedResult {
  sampleId: number;
  number: number;
  signedBy: string;
  signedAt: string;
  callSetId: number;
  variants: ReportVariant[];
  cnvs: CnvToSign[];
  polyT: string | null;
  biomarkers: Biomarkers | null;
}

export interface GlobalReport extends ProjectQuality, Printing {
  signed: SignedResult[];
  /** Only of a microbiome project. */
  microbiome?: SampleResult[];
}

export async function globalReport(
  { db, store, settings }: Services,
  actor: Actor,
  projectId: number,
): Promise<Response> {
  const report = await inSnapshot(db, async (trx) => ({
    ...await readContent(trx, actor, projectId),
    ...await readPrinting(trx, actor, settings.locale),
  }));
  await using scratch = await store.scratch();
  const out = join(scratch.path, "report.pdf");
  await runTask("global_report", { report, out });
  await recordEvent(db, actor, "project.download_report", { projectId });
  return downloadResponse({
    body: await Deno.readFile(out),
    contentType: "application/pdf",
    filename: "global_report.pdf",
  });
}

async function readContent(
  trx: Db,
  actor: Actor,
  projectId: number,
): Promise<Omit<GlobalReport, keyof Printing>> {
  const quality = await projectQuality(trx, actor, projectId);
  if (quality.workflow.analysisType === ANALYSIS_TYPE.microbiome) {
    return { ...quality, signed: [], microbiome: await projectResults(trx, actor, projectId) };
  }
  const signed = await trx.selectFrom("signOuts as o").innerJoin("samples as s", "s.id", "o.sampleId")
    .select([
      "o.sampleId",
      "o.createdAt as signedAt",
      sql<number>`(o.content ->> 'number')::integer`.as("number"),
      sql<string>`o.content ->> 'signedBy'`.as("signedBy"),
      sql<number>`(o.content -> 'analysis' ->> 'callSetId')::integer`.as("callSetId"),
      sql<ReportVariant[]>`o.content -> 'variants'`.as("variants"),
      sql<CnvToSign[]>`o.content -> 'cnvs'`.as("cnvs"),
      sql<string | null>`o.content -> 'polyT' ->> 'polyT'`.as("polyT"),
      sql<Biomarkers | null>`o.content -> 'biomarkers'`.as("biomarkers"),
    ])
    .where("s.projectId", "=", projectId).where("o.resetAt", "is", null).orderBy("o.sampleId").execute();
  return { ...quality, signed };
}
