import { sql } from "kysely";
import type { MicrosatelliteSummary, TmbResult } from "../../contract/biomarker_results.ts";
import { type Biomarkers, MSI_MIN_BASELINE, tooFewMicrosatellites } from "../../contract/biomarkers.ts";
import type { Db } from "../db/database.ts";

const NO_CONTROL = "MSI has not been scored. It needs a matched normal, or a baseline of at least " +
  `${MSI_MIN_BASELINE} stable samples on the same workflow.`;

/** The sample's results as they stand. Only somatic analyses of reads have any. */
export async function readBiomarkers(db: Db, sampleId: number): Promise<Biomarkers | undefined> {
  const row = await db.selectFrom("samples as s").innerJoin("callSets as c", "c.id", "s.callSetId")
    .leftJoin("msiScores as m", "m.callSetId", "c.id")
    .select([
      "m.result",
      sql<TmbResult | null>`c.metrics -> 'tmb'`.as("tmb"),
      sql<MicrosatelliteSummary>`c.metrics -> 'microsatellites'`.as("microsatellites"),
    ])
    .where("s.id", "=", sampleId).executeTakeFirst();
  if (!row?.tmb) return undefined;
  const reason = tooFewMicrosatellites(row.microsatellites) ?? NO_CONTROL;
  return { msi: row.result ?? { status: "no_result", reason }, tmb: row.tmb };
}
