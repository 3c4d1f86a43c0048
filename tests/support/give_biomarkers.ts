import { summariseMicrosatellites } from "../../genomics/repeats/score_msi.ts";
import { scoreMsiAfterAnalysis } from "../../server/biomarkers/update_scores.ts";
import { jsonb } from "../../server/db/database.ts";
import { reportContent } from "./report_content.ts";

/** Makes an imported sample look as if it had come as a tumour's reads, at a fraction of a pipeline run's cost. */
export async function giveBiomarkers(services, sampleId, profile, tmb) {
  const { db, store } = services;
  const owner = await db.selectFrom("samples").select(["workspaceId", "projectId"]).where("id", "=", sampleId)
    .executeTakeFirstOrThrow();
  const blob = await store.addBytes(new TextEncoder().encode(JSON.stringify(profile)));
  await db.insertInto("files")
    .values({
      ...owner,
      ...blob,
      sampleId,
      name: "microsatellites.json",
      collection: "m",
      kind: "microsatellites",
    })
    .execute();
  const metrics = {
    ...reportContent().analysis.metrics,
    tmb,
    microsatellites: summariseMicrosatellites(profile),
  };
  await db.updateTable("callSets").set({ metrics: jsonb(metrics) }).where("sampleId", "=", sampleId)
    .execute();
  await scoreMsiAfterAnalysis(services, sampleId);
}
