import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import type { Services } from "../services.ts";
import { ensureMultiqc } from "./multiqc_reports.ts";

/** Queues the reports of the project that an analysis belongs to. */
export async function queueMultiqc({ db, jobs }: Services, analysisId: number): Promise<void> {
  const sample = await db.selectFrom("analyses as a").innerJoin("samples as s", "s.id", "a.sampleId")
    .select("s.projectId").where("a.id", "=", analysisId).executeTakeFirst();
  if (sample) await jobs.send(db, "multiqc", sample);
}

/**
 * Makes a project's reports ahead of their first use, so that they open at once and are among its files.
 * It gives way to the project's analyses: the last of them to end queues it again.
 */
export async function prepareMultiqc(
  services: Services,
  projectId: number,
  signal: AbortSignal,
): Promise<void> {
  const samples = await services.db.selectFrom("files").select("sampleId").distinct()
    .where("projectId", "=", projectId).where("kind", "=", "tool_report").orderBy("sampleId").execute();
  for (const { sampleId } of [{ sampleId: null }, ...samples]) {
    if (await isAnalysing(services.db, projectId)) return;
    await ensureMultiqc(services, { projectId, sampleId }, signal).catch((error) => {
      // Opening the report tries again, and shows the reason.
      if (!(error instanceof Refused)) throw error;
    });
  }
}

async function isAnalysing(db: Db, projectId: number): Promise<boolean> {
  const open = await db.selectFrom("analyses as a").innerJoin("samples as s", "s.id", "a.sampleId")
    .select("a.id").where("s.projectId", "=", projectId).where("a.state", "=", "open").executeTakeFirst();
  return open !== undefined;
}
