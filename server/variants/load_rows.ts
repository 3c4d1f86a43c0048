import { sql } from "kysely";
import type { VariantRow } from "../../contract/api/variants.ts";
import { INTERPRETATION_JSON } from "../classes/interpretation.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { calledInSql, familyCallSql } from "../families/family_sql.ts";
import type { GridScope } from "./grid_scope.ts";
import { numberArray } from "./sql_lists.ts";
import { rowBuilder, type StoredRow } from "./row_builder.ts";

/** The whole rows of the scope's calls with these ids, in the same order. */
export async function loadRows(db: Db, scope: GridScope, callIds: ArrayLike<number>): Promise<VariantRow[]> {
  if (callIds.length === 0) return [];
  const counts = Object.entries(scope.inHouse).map(([name, { carriers, total }]) =>
    sql`${carriers} as ${sql.raw(`"${name}Carriers"`)}, ${total} as ${sql.raw(`"${name}Total"`)}`
  );
  // Every table is reached by a subquery on its key: a join could be planned as a scan for each batch.
  // One JSON text is several times quicker to hand over than its cells.
  const { rows: [{ json }] } = await sql<{ json: string | null }>`
    select json_agg(r order by place)::text as json
    from unnest(${numberArray(callIds, "bigint")}) with ordinality as wanted (id, place), lateral (
      select c.id as "callId", c.call_set_id as "callSetId", c.variant_id as "variantId", c.contig, v.position,
        v.ref, v.alt, c.variant_type as "variantType", c.genotype, c.zygosity, c.vaf, c.depth,
        c.ref_depth as "refDepth", c.alt_depth as "altDepth", c.quality, c.genotype_quality as "genotypeQuality",
        c.abq, c.split_reads as "splitReads", c.filter_codes as "filterCodes", c.inheritance, c.homopolymer,
        c.repeat, c.shares_codon as "sharesCodon", c.ref_mismatch as "refMismatch",
        c.clinvar_value as "clinvarValue", c.clinvar_weight as "clinvarWeight", c.max_af as "maxAf", c.dbsnp,
        c.cosmic, ${scope.acmg.class} as "acmgClass", ${scope.acmg.reviewed} as "acmgReviewed",
        ${scope.acmg.genebeClass} as "genebeClass", c.predictor, c.predictor_category as "predictorCategory",
        c.mean_rank_score as "meanRankScore", ${sql.join(counts)},
        ${familyCallSql(scope)} as "familyCall", ${calledInSql(scope)} as "calledIn",
        case when c.part_of <> 0 then (
          select concat_ws('-', c.contig, position, ref, alt) from variants where id = c.part_of
        ) end as "partOf",
        (
          select summary from annotations
          where annotation_version = ${annotationVersion(scope)} and variant_id = c.variant_id
        ) as annotation,
        (
          select ${INTERPRETATION_JSON} from variant_classes k
          where workspace_id = ${scope.workspaceId} and analysis_type = ${scope.analysisType}
            and variant_id = c.variant_id
        ) as interpretation
      from calls c, lateral (select * from variants where id = c.variant_id offset 0) v
      where c.id = wanted.id offset 0
    ) r`.execute(db);
  const stored: StoredRow[] = JSON.parse(json ?? "[]");
  if (stored.length < callIds.length) {
    throw new Refused("conflict", "A new analysis has just replaced these calls. Try again.");
  }
  return stored.map(rowBuilder(scope));
}

function annotationVersion({ samples }: GridScope): ReturnType<typeof sql> {
  const cases = samples.map((sample) =>
    sql`when ${sql.lit(sample.callSetId)} then ${sample.annotationVersion}`
  );
  return sql`case c.call_set_id ${sql.join(cases, sql` `)} end`;
}
