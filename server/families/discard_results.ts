import type { Db } from "../db/database.ts";
import { publishFindings } from "./publish_findings.ts";

/** Removes the results that hold a sample's genotypes, and the warnings that they gave it and its relatives. */
export async function discardFamilyResults(trx: Db, sampleId: number): Promise<void> {
  const families = trx.selectFrom("familyMembers").select("familyId").where("sampleId", "=", sampleId);
  const members = await trx.selectFrom("familyMembers").select("sampleId").distinct()
    .where("familyId", "in", families).execute();
  await trx.deleteFrom("familyResults").where("familyId", "in", families).execute();
  await publishFindings(trx, members.map((member) => member.sampleId));
}
