import { type RawBuilder, sql } from "kysely";
import type { VariantRow } from "../../contract/api/variants.ts";
import { INTERPRETATION_JSON } from "../classes/interpretation.ts";
import type { Db } from "../db/database.ts";
import { numberArray } from "../db/sql_lists.ts";
import type { CallTables } from "../db/tables/calls.ts";
import { Refused } from "../errors.ts";
import { calledInSql, familyCallSql } from "../families/family_sql.ts";
import type { GridScope } from "./grid_scope.ts";
import { rowBuilder, type StoredRow } from "./row_builder.ts";

const OWN_COLUMNS: (keyof StoredRow & keyof CallTables["calls"])[] = [
  "callSetId",
  "variantId",
  "contig",
  "variantType",
  "genotype",
  "zygosity",
  "vaf",
  "depth",
  "refDepth",
  "altDepth",
  "quality",
  "genotypeQuality",
  "abq",
  "splitReads",
  "filterCodes",
  "inheritance",
  "homopolymer",
  "repeat",
  "sharesCodon",
  "refMismatch",
  "clinvarValue",
  "clinvarWeight",
  "maxAf",
  "dbsnp",
  "cosmic",
  "predictor",
  "predictorCategory",
  "meanRankScore",
];
const OWN_FIELDS = Object.fromEntries(OWN_COLUMNS.map((name) => [name, sql.ref(`c.${name}`)]));

/** The whole rows of the scope's calls with these ids, in the same order. */
export async function loadRows(db: Db, scope: GridScope, callIds: ArrayLike<number>): Promise<VariantRow[]> {
  if (callIds.length === 0) return [];
  const fields = storedFields(scope);
  // Every table is reached by a subquery on its key: a join could be planned as a scan for each batch.
  // One JSON text is several times quicker to hand over than its cells, and arrays are half the size of objects.
  const { rows: [{ json }] } = await sql<{ json: string }>`
    select to_json(array(
      select (
        select json_build_array(${sql.join(Object.values(fields))})
        from calls c, lateral (select * from variants where id = c.variant_id offset 0) v where c.id = wanted.id
      ) from unnest(${numberArray(callIds, "bigint")}) with ordinality as wanted (id, place) order by place
    ))::text as json`.execute(db);
  const found: (unknown[] | null)[] = JSON.parse(json);
  const [names, buildRow] = [Object.keys(fields), rowBuilder(scope)];
  // Filled anew for each row: `buildRow` copies what it needs.
  const stored: Record<string, unknown> = { ...fields };
  return found.map((values) => {
    if (!values) throw new Refused("conflict", "A new analysis has just replaced these calls. Try again.");
    for (let at = 0; at < names.length; at++) stored[names[at]] = values[at];
    return buildRow(stored as unknown as StoredRow);
  });
}

/** Of the call `c` and its variant `v`. */
function storedFields(scope: GridScope): Partial<Record<keyof StoredRow, RawBuilder<unknown>>> {
  return {
    ...OWN_FIELDS,
    callId: sql`c.id`,
    position: sql`v.position`,
    ref: sql`v.ref`,
    alt: sql`v.alt`,
    acmgClass: scope.acmg.class,
    acmgReviewed: scope.acmg.reviewed,
    genebeClass: scope.acmg.genebeClass,
    ...Object.fromEntries(
      Object.entries(scope.inHouse)
        .flatMap(([name, { carriers, total }]) => [[`${name}Carriers`, carriers], [`${name}Total`, total]]),
    ),
    familyCall: familyCallSql(scope),
    calledIn: calledInSql(scope),
    partOf: sql`case when c.part_of <> 0 then (
      select concat_ws('-', c.contig, position, ref, alt) from variants where id = c.part_of
    ) end`,
    annotation: sql`(
      select summary from annotations
      where annotation_version = ${annotationVersion(scope)} and variant_id = c.variant_id
    )`,
    interpretation: sql`(
      select ${INTERPRETATION_JSON} from variant_classes k
      where workspace_id = ${scope.workspaceId} and analysis_type = ${scope.analysisType}
        and variant_id = c.variant_id
    )`,
  };
}

function annotationVersion({ samples }: GridScope): RawBuilder<string> {
  const cases = samples.map((sample) =>
    sql`when ${sql.lit(sample.callSetId)} then ${sample.annotationVersion}`
  );
  return sql`case c.call_set_id ${sql.join(cases, sql` `)} end`;
}
