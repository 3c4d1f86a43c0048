import type { IdentityCheck, SampleQuality } from "../../contract/api/quality.ts";
import type { Db } from "../db/database.ts";

/** Every check of a sample, against the records as they are now. */
export async function readIdentity(
  db: Db,
  sampleId: number,
): Promise<Pick<SampleQuality, "identityChecks" | "identityPending">> {
  return { identityChecks: await pedigreeChecks(db, sampleId), identityPending: false };
}

async function pedigreeChecks(db: Db, sampleId: number): Promise<IdentityCheck[]> {
  const found = await db.selectFrom("pedigreeFindings").selectAll().where("sampleId", "=", sampleId)
    .executeTakeFirst();
  const as = (outcome: IdentityCheck["outcome"], texts: string[] = []): IdentityCheck[] =>
    texts.map((text) => ({ check: "pedigree", outcome, text, samples: [] }));
  return [...as("warning", found?.warnings), ...as("note", found?.notes)];
}
