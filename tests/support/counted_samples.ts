import { plantedCopies } from "../../genomics/simulate/cnv/demo_cnvs.ts";
import { Random } from "../../genomics/simulate/random.ts";
import { requestCnvAfterAnalysis } from "../../server/cnv/run_cnv_job.ts";
import { jsonb } from "../../server/db/database.ts";
import { reportContent } from "./report_content.ts";

/**
 * Makes an imported sample of a review lab look as if it had come as reads, at a fraction of a pipeline run's cost.
 * Its counts carry the CNV that the demo plants in a sample of that name, and go through the real CNV job.
 */
export async function giveCounts({ services: { db, store, jobs }, panel }, sampleId, furtherMetrics = {}) {
  const { name, workspaceId, projectId } = await db.selectFrom("samples").selectAll().where(
    "id",
    "=",
    sampleId,
  )
    .executeTakeFirstOrThrow();
  const [capture, noise] = [new Random("capture"), new Random(name)];
  const rows = panel.regions.map((region) => {
    const mean = capture.between(300, 900) * (plantedCopies(name, region) ?? 2) / 2;
    return [
      region.contig,
      region.start,
      region.end,
      region.name,
      Math.round(noise.normal(mean, Math.sqrt(mean))),
    ];
  });
  const table = [["chrom", "start", "end", "name", "reads"], ...rows].map((row) => `${row.join("\t")}\n`)
    .join("");
  const blob = await store.addBytes(new TextEncoder().encode(table));
  const file = { ...blob, workspaceId, projectId, sampleId, name: `${name}_target_counts.tsv` };
  await db.transaction().execute(async (trx) => {
    await trx.updateTable("files").set({ name: `${name}.fastq.gz` })
      .where("sampleId", "=", sampleId).where("kind", "=", "input").execute();
    await trx.insertInto("files").values({ ...file, collection: "cnv", kind: "target_counts" }).execute();
    await trx.updateTable("callSets").set({
      metrics: jsonb({ ...reportContent().analysis.metrics, ...furtherMetrics }),
    })
      .where("sampleId", "=", sampleId).execute();
    await trx.deleteFrom("cnvResults").where("sampleId", "=", sampleId).execute();
    await requestCnvAfterAnalysis(trx, jobs, sampleId);
  });
}
