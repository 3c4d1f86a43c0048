import { type RawBuilder, sql } from "kysely";
import type { LabVariantPage, LabVariantSearch } from "../../contract/api/browsers.ts";
import type { ClassGroup } from "../../contract/browsers.ts";
import type { Actor } from "../accounts/actor.ts";
import { allOf } from "../db/sql_lists.ts";
import { refreshFrequencies } from "../frequencies/count_samples.ts";
import type { Services } from "../services.ts";
import { CLINVAR_PATHOGENIC, LAB_PATHOGENIC } from "../variants/class_sql.ts";
import { indexCalls } from "./index_calls.ts";
import { joinClass, labVariantRows, type VariantKey } from "./lab_variant_rows.ts";
import { matchSql } from "./match_sql.ts";
import { pageWindow } from "./page_window.ts";
import { parseSearch } from "./parse_search.ts";

export const CLASSIFIED = sql<boolean>`(coalesce(k.class_a, k.class_b) is not null or k.tier is not null)`;

const CLASS_GROUPS: Record<ClassGroup, RawBuilder<unknown>> = {
  pathogenic: sql`(${LAB_PATHOGENIC} or ${CLINVAR_PATHOGENIC})`,
  classified: CLASSIFIED,
  unclassified: sql`not ${CLASSIFIED}`,
};

/** Tiers take the places of classes 5, 4, 3 and 2. */
const LAB_CLASS = sql`greatest(k.class_a, k.class_b,
  case k.tier when 'IA' then 5 when 'IB' then 5 when 'IIC' then 4 when 'IID' then 4 when 'III' then 3 when 'IV' then 2 end)`;

const SORT_KEYS = {
  class: sql`-${LAB_CLASS}`,
  gene: sql`c.gene`,
  position: sql`c.locus`,
  consequence: sql`c.severity`,
  clinvar: sql`c.clinvar_weight`,
  gnomad: sql`c.max_af`,
  carriers: sql`c.sample_count`,
};

/** Searches every variant in the current calls of the workspace's samples. */
export async function findVariants(
  services: Services,
  { workspaceId }: Actor,
  query: LabVariantSearch,
): Promise<LabVariantPage> {
  const { db } = services;
  const { searchText, analysisType, classGroup, sortBy = "class", sortOrder } = query;
  const search = searchText ? parseSearch(searchText) : undefined;
  await indexCalls(db, workspaceId);
  await refreshFrequencies(services, workspaceId);

  const found = sql`from lab_variants c ${joinClass(workspaceId)} where ${
    allOf([
      sql`c.workspace_id = ${workspaceId}`,
      ...search ? [await matchSql(db, workspaceId, search)] : [],
      ...analysisType ? [sql`c.analysis_type = ${analysisType}`] : [],
      ...classGroup ? [CLASS_GROUPS[classGroup]] : [],
    ])
  }`;
  const { rows: [{ total }] } = await sql<{ total: number }>`select count(*) as total ${found}`.execute(db);
  const { page, limit } = pageWindow(total, query);
  const { rows: keys } = await sql<VariantKey>`
    select c.variant_id, c.analysis_type ${found}
    order by ${SORT_KEYS[sortBy]} ${sortOrder === "descending" ? sql`desc` : sql`asc`} nulls last,
      ${sortBy === "class" ? sql`c.clinvar_weight,` : sql``} c.locus, c.variant_id, c.analysis_type desc
    ${limit}`.execute(db);
  return {
    variants: await labVariantRows(db, workspaceId, keys, search),
    total,
    page,
    readAs: search?.readAs ?? null,
  };
}
