import { counted } from "../../contract/format.ts";
import { notAssessed } from "../../genomics/cnv/not_assessed.ts";
import { type Db, jsonb } from "../db/database.ts";
import { storeCnvResult } from "./store_cnv_result.ts";

/** Moves the copy-number records of a call set that came as a VCF into the CNV table. */
export async function storeVcfCnvs(trx: Db, callSetId: number): Promise<void> {
  const callSet = await trx.selectFrom("callSets").select(["sampleId", "reference", "account"])
    .where("id", "=", callSetId).where("metrics", "is", null).executeTakeFirst();
  if (!callSet?.account) return;
  const { sampleId, reference, account: { cnvs: calls = [], ...account } } = callSet;
  // Once moved they are gone from the account, and a failed re-run or a reset must not blank them.
  const stored = await trx.selectFrom("cnvResults").select("sampleId").where("sampleId", "=", sampleId)
    .executeTakeFirst();
  if (stored && calls.length === 0) return;
  const assessment = notAssessed(
    calls.length === 0
      ? "The sample came as a VCF, without reads and without copy-number records."
      : `The sample came as a VCF with ${
        counted(calls.length, "copy-number record")
      }, listed as written. What its caller could not see is not known.`,
  );
  await storeCnvResult(trx, { sampleId, assembly: reference.assembly }, {
    assessment: { ...assessment, source: "vcf", referenceVersion: reference.version },
    calls,
    genes: [],
  });
  await trx.updateTable("callSets").set({ account: jsonb(account) }).where("id", "=", callSetId).execute();
}
