import { sql } from "kysely";
import type { CnvAssessment, CnvCall } from "../../contract/cnv.ts";
import { CNV_KIND_LABELS } from "../../contract/cnv_words.ts";
import { contigKey } from "../../contract/contigs.ts";
import { firstFew } from "../../contract/format.ts";
import { type Db, jsonb } from "../db/database.ts";
import { readCnvCalls } from "./list_cnvs.ts";

export interface CnvResult {
  assessment: Omit<CnvAssessment, "pending">;
  calls: CnvCall[];
  /** Those that can be plotted. */
  genes: string[];
}

const MAX_NAMED = 10;

/** Replaces the CNVs of a sample that the transaction holds. `inputs` are those of the project's run, if one made it. */
export async function storeCnvResult(
  trx: Db,
  { sampleId, assembly, inputs = null }: { sampleId: number; assembly: string; inputs?: string | null },
  { assessment, calls, genes }: CnvResult,
): Promise<void> {
  const warnings = [...await describeDropped(trx, sampleId, calls), ...assessment.warnings];
  await trx.deleteFrom("cnvResults").where("sampleId", "=", sampleId).execute();
  await trx.insertInto("cnvResults").values({
    sampleId,
    inputs,
    genes,
    assessment: jsonb({ ...assessment, warnings }),
  })
    .execute();
  const batch = calls.map((detail) => ({
    contig: contigKey(detail.contig),
    first_base: detail.start,
    last_base: detail.end,
    kind: detail.cnvKind,
    detail,
  }));
  const rows = sql`jsonb_to_recordset(${jsonb(batch)})
    as r (contig text, first_base integer, last_base integer, kind text, detail jsonb)`;
  // In one order, so that two samples with the same new CNVs wait for each other and do not deadlock.
  await sql`
    insert into cnvs (assembly, contig, first_base, last_base, kind)
    select ${assembly}, contig, first_base, last_base, kind from ${rows} order by 2, 3, 4, 5
    on conflict do nothing`.execute(trx);
  await sql`
    insert into cnv_calls (sample_id, cnv_id, detail)
    select ${sampleId}::integer, c.id, r.detail from ${rows} join cnvs c using (contig, first_base, last_base, kind)
    where c.assembly = ${assembly}
    on conflict do nothing`.execute(trx);
}

/** Another sample joining the project can undo a call that a reviewer has already seen. */
async function describeDropped(trx: Db, sampleId: number, calls: CnvCall[]): Promise<string[]> {
  const key = ({ cnvKind, coordinates }: CnvCall): string =>
    `${CNV_KIND_LABELS[cnvKind].toLowerCase()} ${coordinates}`;
  const kept = new Set(calls.map(key));
  const dropped = (await readCnvCalls(trx, sampleId)).map(({ detail }) => detail).filter((cnv) =>
    !kept.has(key(cnv))
  )
    .sort((a, b) => (b.dosageClass ?? 0) - (a.dosageClass ?? 0));
  if (dropped.length === 0) return [];
  const names = dropped.map((cnv) => key(cnv) + (cnv.genes[0] ? ` (${cnv.genes[0]})` : ""));
  return [`Called by the run before, but now gone or with other ends: ${firstFew(names, MAX_NAMED)}.`];
}
