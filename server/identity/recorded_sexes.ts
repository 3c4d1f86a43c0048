import type { Db } from "../db/database.ts";

const SEXES = { "1": "female", "2": "male", "W": "female", "M": "male" } as const;

/** The sex in each record of a sample, by the record's name in a sentence. */
export async function readRecordedSexes(
  db: Db,
  sampleId: number,
): Promise<Record<string, "female" | "male" | null>> {
  const { inDetails, onCard } = await db.selectFrom("samples as s")
    .leftJoin("sampleDetails as d", "d.sampleId", "s.id").leftJoin("patients as p", "p.id", "s.patientId")
    .select(["d.gender as inDetails", "p.gender as onCard"])
    .where("s.id", "=", sampleId).executeTakeFirstOrThrow();
  return {
    "the sample's details": inDetails && SEXES[inDetails],
    "the patient's card": onCard && SEXES[onCard],
  };
}
