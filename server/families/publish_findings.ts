import type { Db } from "../db/database.ts";
import { setPedigreeFindings } from "../identity/pedigree_findings.ts";

/** Brings these samples' quality warnings into line with the results of all the families that they are in. */
export async function publishFindings(trx: Db, sampleIds: number[]): Promise<void> {
  for (const sampleId of sampleIds.toSorted((a, b) => a - b)) {
    const results = await trx.selectFrom("familyMembers as m").innerJoin(
      "families as f",
      "f.id",
      "m.familyId",
    )
      .innerJoin("familyResults as r", "r.id", "f.resultId").select("r.findings")
      .where("m.sampleId", "=", sampleId).orderBy("f.id").execute();
    const own = results.flatMap(({ findings }) => findings).filter((one) => one.sampleIds.includes(sampleId));
    const texts = (warning: boolean): string[] => [
      ...new Set(own.filter((one) => one.warning === warning).map(({ text }) => text)),
    ];
    await setPedigreeFindings(trx, sampleId, { warnings: texts(true), notes: texts(false) });
  }
}
