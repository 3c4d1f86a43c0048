import type { Db } from "../db/database.ts";
import { judgeIdentity } from "./judge_identity.ts";

/**
 * Replaces what the comparison with a sample's relatives found. Warnings are printed in the report, so they name
 * a relative by role. Notes show only in the QC dialog.
 */
export async function setPedigreeFindings(
  trx: Db,
  sampleId: number,
  { warnings, notes }: { warnings: string[]; notes: string[] },
): Promise<void> {
  await trx.insertInto("pedigreeFindings").values({ sampleId, warnings, notes })
    .onConflict((conflict) => conflict.column("sampleId").doUpdateSet({ warnings, notes })).execute();
  await judgeIdentity(trx, [sampleId]);
}
