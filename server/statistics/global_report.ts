import { join } from "node:path";
import { sql } from "kysely";
import type { Locale } from "../../contract/format.ts";
import type { Actor } from "../accounts/actor.ts";
import { userName } from "../accounts/profile.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { runTask } from "../jobs/run_task.ts";
import { type ProjectQuality, projectQuality } from "../quality/project_quality.ts";
import type { Laboratory } from "../reports/pdf/letterhead.ts";
import type { ReportVariant } from "../reports/report_content.ts";
import type { Services } from "../services.ts";
import { inSnapshot } from "../sign_out/sign_out_state.ts";
import { downloadResponse } from "../web/download.ts";
import { readWorkspaceSettings } from "../workspace_settings/workspace_settings.ts";

/** A sign-out in force, from its stored content: later changes to classes or calls do not reach it. */
export interface SignedResult {
  sampleId: number;
  number: number;
  signedBy: string;
  signedAt: string;
  callSetId: number;
  variants: ReportVariant[];
}

export interface GlobalReport extends ProjectQuality {
  signed: SignedResult[];
  laboratory: Laboratory;
  madeBy: string;
  madeAt: string;
  locale: Locale;
}

export async function globalReport(
  { db, store, settings }: Services,
  actor: Actor,
  projectId: number,
): Promise<Response> {
  const content = await inSnapshot(db, (trx) => readContent(trx, actor, projectId));
  await using scratch = await store.scratch();
  const out = join(scratch.path, "report.pdf");
  const report = { ...content, madeAt: new Date().toISOString(), locale: settings.locale };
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
): Promise<Omit<GlobalReport, "madeAt" | "locale">> {
  const quality = await projectQuality(trx, actor, projectId);
  const signed = await trx.selectFrom("signOuts as o").innerJoin("samples as s", "s.id", "o.sampleId")
    .select([
      "o.sampleId",
      "o.createdAt as signedAt",
      sql<number>`(o.content ->> 'number')::integer`.as("number"),
      sql<string>`o.content ->> 'signedBy'`.as("signedBy"),
      sql<number>`(o.content -> 'analysis' ->> 'callSetId')::integer`.as("callSetId"),
      sql<ReportVariant[]>`o.content -> 'variants'`.as("variants"),
    ])
    .where("s.projectId", "=", projectId).where("o.resetAt", "is", null).orderBy("o.sampleId").execute();
  const { labName, labAddress, logo } = await readWorkspaceSettings(trx, actor);
  const { name, madeBy } = await trx.selectFrom(["workspaces as w", "users as u"])
    .select(["w.name", userName("u.id").as("madeBy")])
    .where("w.id", "=", actor.workspaceId).where("u.id", "=", actor.userId).executeTakeFirstOrThrow();
  return { ...quality, signed, madeBy, laboratory: { name: labName ?? name, address: labAddress, logo } };
}
