import { type RawBuilder, sql } from "kysely";
import type { FilterChoice } from "../../contract/api/filter_choice.ts";
import type { VariantQuery } from "../../contract/api/variants.ts";
import { DEFAULT_SORT_KEY, FILTERED_TABS, type Tab } from "../../contract/variant_grid.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { allOf } from "../db/sql_lists.ts";
import { answerable, secondHitsSql, sharingSql } from "../families/family_sql.ts";
import { unansweredRules, withAnswerableRules } from "../families/unanswered_rules.ts";
import { type AppliedFilter, applyFilter, withLowestVaf } from "../filters/apply_filter.ts";
import { defaultFilters } from "../filters/list_filters.ts";
import { type FilterSql, filterSql } from "./filter_sql.ts";
import { type GridScope, openScope } from "./grid_scope.ts";
import { scanSource } from "./scan_calls.ts";
import { searchSql } from "./search_sql.ts";
import { isAmong, sortSql } from "./sort_sql.ts";

/** A query, checked and turned into SQL. */
export interface GridPlan {
  scope: GridScope;
  applied: AppliedFilter;
  filter: FilterSql;
  /** Says where an inheritance rule could not be applied. */
  unanswered: string[];
  /** Selects `id`, `locus` and the sort `key` of every row. */
  rows: RawBuilder<unknown>;
  /** `rows` leaves none of the samples' rows out. */
  whole: boolean;
  /** An index gives the rows in their order, and each is judged without a join. */
  indexed: boolean;
  /** `rows` reads all of the samples' calls, and looks none of them up elsewhere. */
  plain: boolean;
  descending: boolean;
}

export async function planGrid(db: Db, actor: Actor, query: VariantQuery): Promise<GridPlan> {
  const { tab = "c", searchField, searchText } = query;
  const scope = await openScope(db, actor, query);
  const chosen = await applyFilter(db, actor, await filterOfTab(db, actor, scope, tab, query.filter));
  const takesVaf = scope.application === "fastras" && FILTERED_TABS.includes(tab);
  const applied = withAnswerableRules(
    takesVaf ? withLowestVaf(chosen, query.fastrasFreq) : chosen,
    scope.samples,
  );
  const unanswered = unansweredRules(scope.samples, chosen.filter.familyRules);
  const hits = await secondHits(db, scope, applied);
  const filter = filterSql(scope, applied, hits);
  const source = scanSource(scope, filter.candidates);
  const { key, descending } = sortSql(source.scope, query);
  const selected = tab === "p"
    ? scope.selection.preselected
    : tab === "s"
    ? scope.selection.signedOut
    : undefined;
  const conditions = [
    selected && isAmong(selected),
    searchText ? searchSql(searchField, searchText) : undefined,
    filterSql(source.scope, applied, hits).passes,
    query.sharedBy && !selected ? sharingSql(scope, query.sharedBy) : undefined,
  ].filter((condition) => condition !== undefined);
  // A base of an MNV that was chosen under Split MNV stays in the selection's tabs.
  const where = allOf([scope.inSamples, ...selected ? [] : [filter.rows], ...conditions]);
  const rows = sql`select c.id, c.locus, ${key} as key from ${source.tables} where ${where}`;
  const indexed = scope.samples.length === 1 && (query.sortBy ?? DEFAULT_SORT_KEY) === DEFAULT_SORT_KEY &&
    !descending && !filter.candidates && !filter.rules.has("labFrequencyMax") &&
    !filter.rules.has("projectFrequencyMax");
  const plain = !filter.candidates && !filter.rules.has("familyRules") && !query.sharedBy;
  const whole = conditions.length === 0;
  return { scope, applied, filter, unanswered, rows, whole, indexed, plain, descending };
}

async function secondHits(db: Db, scope: GridScope, applied: AppliedFilter): Promise<number[]> {
  const ids: number[][] = [];
  for (const sample of scope.samples) {
    if (!answerable(sample.family, applied.filter.familyRules).includes("compound")) continue;
    const { rows } = await secondHitsSql(sample, filterSql(scope, applied).passes!).execute(db);
    ids.push(rows.map(({ id }) => id));
  }
  return ids.flat();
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
