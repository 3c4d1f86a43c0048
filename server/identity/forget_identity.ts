import type { Db } from "../db/database.ts";
import { dependants, judgeIdentity } from "./judge_identity.ts";

/** Removes a sample's fingerprint, and every warning that rests on it. A check under way stores nothing after this. */
export async function forgetIdentity(trx: Db, sampleId: number): Promise<void> {
  const others = await dependants(trx, sampleId);
  await trx.deleteFrom("fingerprints").where("sampleId", "=", sampleId).execute();
  await trx.deleteFrom("pedigreeFindings").where("sampleId", "=", sampleId).execute();
  await judgeIdentity(trx, [sampleId, ...others]);
}
