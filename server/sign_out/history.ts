import { sql } from "kysely";
import type { PastSignOut } from "../../contract/api/sign_out.ts";
import type { Actor } from "../accounts/actor.ts";
import { userName } from "../accounts/profile.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { notFound, Refused } from "../errors.ts";
import { findSample } from "../samples/find_sample.ts";
import type { Services } from "../services.ts";
import { downloadResponse } from "../web/download.ts";

/** The latest first. */
export async function listSignOuts(db: Db, actor: Actor, sampleId: number): Promise<PastSignOut[]> {
  await findSample(db, actor, sampleId);
  return await db.selectFrom("signOuts as o")
    .select(["o.id as signOutId", "o.createdAt as made", "o.resetAt", "o.resetReason"])
    .select([
      sql<number>`(o.content ->> 'number')::integer`.as("reportNumber"),
      sql<string>`o.content ->> 'signedBy'`.as("userName"),
      sql<number>`jsonb_array_length(o.content -> 'variants')`.as("variantCount"),
      sql<number>`jsonb_array_length(o.content -> 'cnvs')`.as("cnvCount"),
      sql<string | null>`o.content -> 'polyT' ->> 'polyT'`.as("polyT"),
      userName<string | null>("o.resetBy").as("resetBy"),
    ])
    .where("o.sampleId", "=", sampleId).orderBy("o.id", "desc").execute();
}

export async function currentReport(services: Services, actor: Actor, sampleId: number): Promise<Response> {
  await findSample(services.db, actor, sampleId, "printReport");
  const [latest] = await listSignOuts(services.db, actor, sampleId);
  if (latest.resetAt) {
    throw new Refused("conflict", "Report can't be created. The sign-out has just been reset.");
  }
  return await reportOf(services, actor, latest.signOutId);
}

/** The PDF as it was stored. Its bytes never change, so only its file name can say that it was reset. */
export async function reportOf({ db, store }: Services, actor: Actor, signOutId: number): Promise<Response> {
  const found = await db.selectFrom("signOuts as o").innerJoin("samples as s", "s.id", "o.sampleId")
    .select(["o.sampleId", "o.pdfKey", "o.resetAt"])
    .select([
      sql<string>`o.content -> 'details' ->> 'sampleName'`.as("sampleName"),
      sql<string>`o.content ->> 'number'`.as("number"),
    ])
    .where("o.id", "=", signOutId).where("s.workspaceId", "=", actor.workspaceId).executeTakeFirst();
  if (!found) throw notFound("sign-out", signOutId);
  const { sampleId, sampleName, pdfKey, resetAt, number } = found;
  await recordEvent(db, actor, "report.download", { sampleId, signOutId });
  return downloadResponse({
    body: await store.read(pdfKey),
    contentType: "application/pdf",
    filename: resetAt ? `${sampleName}_report_${number}_withdrawn.pdf` : `${sampleName}_report.pdf`,
  });
}
