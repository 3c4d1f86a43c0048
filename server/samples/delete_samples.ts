import type { Db } from "../db/database.ts";
import { publishFindings } from "../families/publish_findings.ts";
import { uncountSample } from "../frequencies/count_samples.ts";
import { forgetIdentity } from "../identity/forget_identity.ts";
import type { Jobs } from "../jobs/job_kinds.ts";

/** Deletes locked samples and takes them out of the in-house frequencies. Returns what is left to purge. */
export async function deleteSamples(trx: Db, sampleIds: number[]): Promise<Jobs["purge"]> {
  const left: Jobs["purge"] = { keys: [], callSetIds: [] };
  for (const sampleId of sampleIds) {
    await uncountSample(trx, sampleId);
    await forgetIdentity(trx, sampleId);
    const files = await trx.selectFrom("files").select("key").where("sampleId", "=", sampleId).execute();
    const callSets = await trx.selectFrom("callSets").select("id").where("sampleId", "=", sampleId).execute();
    const relatives = await trx.selectFrom("familyMembers as own")
      .innerJoin("familyMembers as other", "other.familyId", "own.familyId").select("other.sampleId")
      .distinct()
      .where("own.sampleId", "=", sampleId).where("other.sampleId", "!=", sampleId).execute();
    await trx.deleteFrom("samples").where("id", "=", sampleId).execute();
    await publishFindings(trx, relatives.map((relative) => relative.sampleId));
    left.keys.push(...files.map(({ key }) => key));
    left.callSetIds.push(...callSets.map(({ id }) => id));
  }
  return left;
}
