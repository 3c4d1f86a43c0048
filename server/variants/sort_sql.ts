import { type RawBuilder, sql } from "kysely";
import type { VariantQuery } from "../../contract/api/variants.ts";
import { CLASSES } from "../../contract/classes.ts";
import { CONSEQUENCE_IMPACT, CONSEQUENCES, IMPACTS } from "../../contract/consequences.ts";
import { AMP_TIERS } from "../../contract/tiers.ts";
import {
  DEFAULT_SORT_KEY,
  SELECTION_STATE,
  type SortKey,
  type SortOrder,
} from "../../contract/variant_grid.ts";
import { numberArray } from "../db/sql_lists.ts";
import { frequencySql } from "../frequencies/in_house.ts";
import { phenotypeRankSql, type WithGeneFits } from "../phenotype/phenotype_sort.ts";
import { isClassed } from "./class_sql.ts";
import type { GridScope } from "./grid_scope.ts";
import { callIds, type SelectedVariant } from "./selection.ts";

export interface SortSql {
  /** Of the call `c`. */
  key: RawBuilder<unknown>;
  descending: boolean;
}

const ORDER_OPTIONS: Record<string, [SortKey, SortOrder]> = {
  1: ["clinvarValue", "descending"],
  3: ["internalClass", "descending"],
  99: ["variantId", "ascending"],
};

const IMPACT_STARTS = IMPACTS.map((impact) =>
  CONSEQUENCES.findIndex((term) => CONSEQUENCE_IMPACT[term] === impact)
);

export function sortSql(scope: GridScope, query: VariantQuery & WithGeneFits): SortSql {
  const { sortBy = DEFAULT_SORT_KEY, sortOrder } = query;
  const [key, order] = ORDER_OPTIONS[sortBy] ?? [sortBy as SortKey, sortOrder];
  return { key: keySql(scope, key, query), descending: order === "descending" };
}

function keySql(scope: GridScope, key: SortKey, fits: WithGeneFits): RawBuilder<unknown> {
  switch (key) {
    case "position":
      return sql`c.locus`;
    case "consequence":
      return sql`c.severity`;
    case "impact":
      return sql`width_bucket(c.severity::integer, ${numberArray(IMPACT_STARTS, "integer")})`;
    case "acmgClass":
      return scope.acmg.class;
    case "genebeClass":
      return scope.acmg.genebeClass;
    case "classA":
      return classKey(scope, sql`class_a`);
    case "classB":
      return classKey(scope, sql`class_b`);
    case "internalClass":
      return classKey(scope, sql`greatest(class_a, class_b)`);
    case "phenotypeRank":
      return phenotypeRankSql(scope, fits);
    case "tier":
      return classKey(scope, sql`tier`, AMP_TIERS);
    case "projectFrequency":
      return frequencySql(scope.inHouse.project);
    case "somaticFrequency":
      return frequencySql(scope.inHouse.somatic);
    case "germlineFrequency":
      return frequencySql(scope.inHouse.germline);
    case "sampleName":
      return sql`array_position(${
        numberArray(scope.samples.map(({ callSetId }) => callSetId), "integer")
      }, c.call_set_id)`;
    case "selectionState":
      return sql`case
        when ${isAmong(scope.selection.signedOut)} then ${sql.lit(SELECTION_STATE.signedOut)}
        when ${isAmong(scope.selection.preselected)} then ${sql.lit(SELECTION_STATE.preselected)}
        else ${sql.lit(SELECTION_STATE.none)} end`;
    default:
      return sql.ref(`c.${key}`);
  }
}

/** The place of the call's `value` on `scale`. */
function classKey(
  scope: GridScope,
  value: RawBuilder<unknown>,
  scale: readonly (number | string)[] = CLASSES,
): RawBuilder<unknown> {
  const cases = scale.map((one, place) =>
    sql`when ${isClassed(scope, sql`${value} = ${sql.lit(one)}`)} then ${sql.lit(place)}`
  );
  return sql`case when not ${isClassed(scope, sql`${value} is not null`)} then null ${
    sql.join(cases, sql` `)
  } end`;
}

export function isAmong(selected: SelectedVariant[]): RawBuilder<boolean> {
  return sql`c.id = any (${numberArray(callIds(selected), "bigint")})`;
}
