import { type RawBuilder, sql } from "kysely";
import type { FilterChoice } from "../../contract/api/filter_choice.ts";
import type { VariantQuery } from "../../contract/api/variants.ts";
import { FILTERED_TABS, type Tab } from "../../contract/variant_grid.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { type AppliedFilter, applyFilter, withLowestVaf } from "../filters/apply_filter.ts";
import { defaultFilters } from "../filters/list_filters.ts";
import { type FilterSql, filterSql } from "./filter_sql.ts";
import { type GridScope, openScope } from "./grid_scope.ts";
import { scanSource } from "./scan_calls.ts";
import { searchSql } from "./search_sql.ts";
import { isAmong, sortSql } from "./sort_sql.ts";
import { allOf } from "./sql_lists.ts";

/** A query, checked and turned into SQL. */
export interface GridPlan {
  scope: GridScope;
  applied: AppliedFilter;
  filter: FilterSql;
  /** Selects `id`, `locus` and the sort `key` of every row. */
  rows: RawBuilder<unknown>;
  /** `rows` leaves none of the samples' rows out. */
  whole: boolean;
  descending: boolean;
}

export async function planGrid(db: Db, actor: Actor, query: VariantQuery): Promise<GridPlan> {
  const { tab = "c", searchField, searchText } = query;
  const scope = await openScope(db, actor, query);
  const chosen = await applyFilter(db, actor, await filterOfTab(db, actor, scope, tab, query.filter));
  const takesVaf = scope.application === "fastras" && FILTERED_TABS.includes(tab);
  const applied = takesVaf ? withLowestVaf(chosen, query.fastrasFreq) : chosen;
  const filter = filterSql(scope, applied);
  const source = scanSource(scope);
  const { key, descending } = sortSql(source.scope, query);
  const selected = tab === "p"
    ? scope.selection.preselected
    : tab === "s"
    ? scope.selection.signedOut
    : undefined;
  const conditions = [
    selected && isAmong(selected),
    searchText ? searchSql(searchField, searchText) : undefined,
    filterSql(source.scope, applied).passes,
  ].filter((condition) => condition !== undefined);
  // A base of an MNV that was chosen under Split MNV stays in the selection's tabs.
  const where = allOf([scope.inSamples, ...selected ? [] : [filter.rows], ...conditions]);
  const rows = sql`select c.id, c.locus, ${key} as key from ${source.tables} where ${where}`;
  return { scope, applied, filter, rows, whole: conditions.length === 0, descending };
}

async function filterOfTab(
  db: Db,
  actor: Actor,
  { workflowId }: GridScope,
  tab: Tab,
  given: FilterChoice = {},
): Promise<FilterChoice> {
  if (!FILTERED_TABS.includes(tab)) return {};
  if (tab !== "b" || Object.values(given).some((value) => value !== undefined)) return given;
  return { filterId: (await defaultFilters(db, actor)).get(workflowId) };
}

/** A total order of a plan's rows, absent values last, or its exact reverse. */
export function orderSql({ descending }: GridPlan, reversed = false): RawBuilder<unknown> {
  const key = descending === reversed ? "key asc" : "key desc";
  return sql.raw(reversed ? `${key} nulls first, locus desc, id desc` : `${key} nulls last, locus, id`);
}
