import type { CnvAssessment } from "../../contract/cnv.ts";
import { notAssessed } from "../../genomics/cnv/not_assessed.ts";
import type { Db } from "../db/database.ts";

/** Reads the database only, so that a sign-out can freeze it. The caller has checked whose sample it is. */
export async function readCnvAssessment(db: Db, sampleId: number): Promise<CnvAssessment> {
  const result = await db.selectFrom("cnvResults").select("assessment").where("sampleId", "=", sampleId)
    .executeTakeFirst();
  return { ...result?.assessment ?? notAssessed("No CNV analysis has run."), pending: false };
}
