import { type RawBuilder, sql } from "kysely";
import type { LabVariant } from "../../contract/api/browsers.ts";
import { CONSEQUENCES } from "../../contract/consequences.ts";
import { withAnnotations } from "../call_sets/read_annotations.ts";
import type { Db } from "../db/database.ts";
import { numberArray } from "../db/sql_lists.ts";
import { carriersSql } from "../frequencies/carrier_blocks.ts";
import { labCohort } from "../frequencies/cohort.ts";
import { cohortTotal } from "../frequencies/cohort_total.ts";
import { matchedEffect } from "./matched_effect.ts";
import type { ParsedSearch } from "./parse_search.ts";

export type VariantKey = Pick<LabVariant, "variantId" | "analysisType">;

type Stored = Omit<LabVariant, "consequence" | "testedCount"> & {
  severity: number | null;
  annotationVersion: string;
};

/** Joins the lab's class `k` to its variant `c`. */
export function joinClass(workspaceId: number): RawBuilder<unknown> {
  return sql`left join variant_classes k
    on k.workspace_id = ${workspaceId} and k.analysis_type = c.analysis_type and k.variant_id = c.variant_id`;
}

/** The rows of a page, in the order of its keys. A variant that the workspace does not carry has none. */
export async function labVariantRows(
  db: Db,
  workspaceId: number,
  keys: VariantKey[],
  search?: ParsedSearch,
): Promise<LabVariant[]> {
  const { rows } = await sql<Stored>`
    select c.variant_id, c.analysis_type, v.assembly, c.contig, v.position, v.ref, v.alt, c.gene, c.transcript,
      c.hgvsc, c.hgvsp, c.severity, c.dbsnp, c.max_af, c.clinvar_value, k.class_a, k.class_b, k.tier,
      c.sample_count, c.mnv_count, c.annotation_version,
      ${carriersSql(workspaceId, sql`c.analysis_type`)} as carrier_count
    from ${variantsOf(workspaceId, keys)} join variants v on v.id = c.variant_id ${joinClass(workspaceId)}
    order by n`.execute(db);

  const tested = new Map<Stored, number>();
  for (const group of Map.groupBy(rows, (row) => `${row.analysisType} ${row.assembly}`).values()) {
    const [{ analysisType, assembly }] = group;
    const total = await cohortTotal(db, { workspaceId, assembly }, labCohort(workspaceId, analysisType));
    const totals = await sql<{ n: number; total: number }>`
      select n, ${total} as total from ${variantsOf(workspaceId, group)}`.execute(db);
    for (const { n, total } of totals.rows) tested.set(group[n - 1], total);
  }

  const byName = search && !("place" in search) ? search : undefined;
  const annotations = new Map(byName && await withAnnotations(db, rows));
  return rows.map((stored) => {
    const { severity, annotationVersion: _, ...row } = stored;
    const matched = byName && matchedEffect(byName, annotations.get(stored));
    return {
      ...row,
      testedCount: tested.get(stored) ?? 0,
      consequence: severity === null ? null : CONSEQUENCES[severity],
      ...matched && {
        gene: matched.gene,
        transcript: matched.transcript,
        hgvsc: matched.hgvsc ?? null,
        hgvsp: matched.hgvsp ?? null,
        consequence: matched.consequences[0],
      },
    };
  });
}

/** As `c`, numbered `n`. `offset 0` keeps it one look-up by key for each. */
function variantsOf(workspaceId: number, keys: VariantKey[]): RawBuilder<unknown> {
  const column = (name: keyof VariantKey): unknown => numberArray(keys.map((key) => key[name]), "integer");
  return sql`unnest(${column("variantId")}, ${column("analysisType")}) with ordinality as wanted (id, type, n)
    cross join lateral (
      select * from lab_variants
      where workspace_id = ${workspaceId} and analysis_type = wanted.type and variant_id = wanted.id offset 0
    ) c`;
}
