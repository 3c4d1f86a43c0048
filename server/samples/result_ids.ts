import type { Db } from "../db/database.ts";
import type { SampleRow } from "./find_sample.ts";

/** Names a sample and its current result, for an audit event. */
export async function resultIds(
  db: Db,
  { id: sampleId, callSetId }: SampleRow,
): Promise<Record<string, number>> {
  if (callSetId !== null) return { sampleId, callSetId };
  const result = await db.selectFrom("microbiomeResults").select("analysisId").where(
    "sampleId",
    "=",
    sampleId,
  )
    .executeTakeFirst();
  return { sampleId, ...result };
}
