import { join } from "node:path";
import { STATUS } from "../../contract/statuses.ts";
import { CNV_TABLE, CNV_TARGETS } from "../../genomics/cnv/write_cnv_files.ts";
import { recordEvent } from "../audit/record_event.ts";
import { deleteAndPurge } from "../files/purge.ts";
import type { Services } from "../services.ts";
import type { SampleResult } from "./cnv_task.ts";
import { storeCnvResult } from "./store_cnv_result.ts";

/** Makes one sample's new CNVs and files current at once, unless it was signed out or changed meanwhile. */
export async function publishResult(
  services: Services,
  { analysisId, ...run }: { analysisId: number; assembly: string; inputs: string },
  { sampleId, folder, ...result }: SampleResult,
): Promise<void> {
  const { store } = services;
  const names = result.assessment.source ? [CNV_TABLE, CNV_TARGETS] : [CNV_TABLE];
  const blobs = await Promise.all(names.map((name) => store.add(join(folder, name))));
  await store.keepIf(blobs, () =>
    deleteAndPurge(services, async (trx) => {
      const sample = await trx.selectFrom("samples").select(["name", "workspaceId", "projectId"])
        .where("id", "=", sampleId).where("status", "!=", STATUS.signedOut).forUpdate().executeTakeFirst();
      const isCurrent = await trx.selectFrom("samples as s").innerJoin("callSets as c", "c.id", "s.callSetId")
        .select("c.id").where("s.id", "=", sampleId).where("c.analysisId", "=", analysisId)
        .executeTakeFirst();
      if (!sample || !isCurrent) return { keys: blobs.map(({ key }) => key) };
      await storeCnvResult(trx, { sampleId, ...run }, result);
      const earlier = await trx.deleteFrom("files").where("sampleId", "=", sampleId)
        .where("kind", "=", "cnv_result")
        .returning("key").execute();
      await trx.insertInto("files").values(blobs.map((blob, index) => ({
        ...sample,
        ...blob,
        sampleId,
        name: `${sample.name}_${names[index]}`,
        collection: "cnv",
        kind: "cnv_result",
      }))).execute();
      await recordEvent(trx, sample, "cnv.finish", { sampleId });
      return { keys: earlier.map(({ key }) => key) };
    }));
}
