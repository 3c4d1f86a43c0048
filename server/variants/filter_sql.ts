import { type RawBuilder, sql } from "kysely";
import { NO_CLASS } from "../../contract/classes.ts";
import {
  type Consequence,
  CONSEQUENCE_IMPACT,
  CONSEQUENCES,
  severityRank,
} from "../../contract/consequences.ts";
import type { RuleName } from "../../contract/describe_filter.ts";
import { type Filter, threshold, type ThresholdField } from "../../contract/filter.ts";
import { NO_TIER } from "../../contract/tiers.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { allOf, numberArray } from "../db/sql_lists.ts";
import { fitsRules } from "../families/family_sql.ts";
import type { AppliedFilter } from "../filters/apply_filter.ts";
import { frequencyAtMost } from "../frequencies/in_house.ts";
import { candidatesSql } from "./candidates.ts";
import { CLINVAR_PATHOGENIC, isClassed, knownPathogenicIds, LAB_PATHOGENIC } from "./class_sql.ts";
import type { GridScope } from "./grid_scope.ts";
import { hasPair } from "./pair_sql.ts";

type Condition = RawBuilder<unknown>;

/** `pair`: genes, impacts and consequences hold within one (gene, consequence) pair. */
export type SqlRuleName = Exclude<RuleName, "keepPathogenic"> | "pair";

/** A filter as conditions on the call `c`. */
export interface FilterSql {
  /** Each active rule by itself, to say which of them removed a call. */
  rules: Map<SqlRuleName, Condition>;
  /** True for the calls that `UNCONDITIONAL_RULES` alone apply to. */
  exempt: Condition;
  /** All of it together. Absent if it hides nothing. */
  passes?: Condition;
  /** Rows of `calls`, found by indexes, among which are all of the scope's that pass. */
  candidates?: RawBuilder<unknown>;
  /** The rows that it chooses among: the calls, or under Split MNV their single bases. */
  rows: Condition;
}

/** A lab that asks for some genes must not be shown findings in others. */
export const UNCONDITIONAL_RULES: SqlRuleName[] = ["genes", "splitMnv"];

export const PAIR_RULES: SqlRuleName[] = ["genes", "impacts", "consequences"];
const ZYGOSITY_OF = { "0/1": "het", "1/1": "hom" } as const;

/** `secondHits` are the calls that complete a compound pair with a call that passes. They may be weaker. */
export function filterSql(
  scope: GridScope,
  { filter, genes }: AppliedFilter,
  secondHits: number[] = [],
): FilterSql {
  const rules = new Map([
    ...switchRules(filter),
    ...selectRules(scope, filter),
    ...pairRules(filter, genes),
    ...thresholdRules(scope, filter),
  ]);
  // Last, since it looks each call up.
  const fits = fitsRules(scope, filter.familyRules);
  if (fits) rules.set("familyRules", fits);
  const kept = filter.keepPathogenic
    ? sql`(${CLINVAR_PATHOGENIC} or ${isClassed(scope, LAB_PATHOGENIC)})`
    : sql`false`;
  const exempt = secondHits.length > 0
    ? sql`(${kept} or c.id = any (${numberArray(secondHits, "bigint")}))`
    : kept;
  const needed = [...rules].filter(([name]) => !(rules.has("pair") && PAIR_RULES.includes(name)));
  const all = allOf(needed.map(([, condition]) => condition));
  const passes = rules.size === 0
    ? undefined
    : sql`(${all} or ${exempt} and ${rules.get("genes") ?? sql`true`})`;
  const rows = filter.splitMnv ? sql`not c.has_parts` : sql`c.part_of = 0`;
  if (filter.splitMnv) rules.set("splitMnv", rows);
  const likely = candidatesSql(threshold(filter, "gnomadMax"), allowedTerms(filter).terms);
  const candidates = likely && sql`(
    select * from calls c where ${scope.inSamples} and ${likely} union all
    select * from calls c
    where c.id = any (${knownPathogenicIds(scope)} || ${numberArray(secondHits, "bigint")}) and not ${likely}
  )`;
  return { rules, exempt, passes, candidates, rows };
}

function* switchRules(filter: Filter): Generator<[SqlRuleName, Condition]> {
  if (!filter.showHomopolymers) yield ["showHomopolymers", sql`not c.homopolymer`];
  if (!filter.showRepeats) yield ["showRepeats", sql`not c.repeat`];
  if (!filter.showOther) yield ["showOther", sql`not c.fails_filter`];
}

function* selectRules(scope: GridScope, filter: Filter): Generator<[SqlRuleName, Condition]> {
  const { zygosities, clinvar, acmgClasses, internalClasses, tiers } = filter;
  if (zygosities.length > 0) {
    yield [
      "zygosities",
      sql`c.zygosity in (${sql.join(zygosities.map((gt) => ZYGOSITY_OF[gt]))}, 'unknown')`,
    ];
  }
  if (clinvar.length > 0) {
    yield ["clinvar", sql`coalesce(c.clinvar_value, ${NO_CLASS}) in (${sql.join(clinvar)})`];
  }
  if (acmgClasses.length > 0) {
    yield ["acmgClasses", sql`coalesce(${scope.acmg.class}, ${NO_CLASS}) in (${sql.join(acmgClasses)})`];
  }
  if (internalClasses.length > 0) {
    const values = sql.join(internalClasses);
    const chosen = isClassed(scope, sql`(class_a in (${values}) or class_b in (${values}))`);
    const classed = isClassed(scope, sql`coalesce(class_a, class_b) is not null`);
    yield [
      "internalClasses",
      internalClasses.includes(NO_CLASS) ? sql`(not ${classed} or ${chosen})` : chosen,
    ];
  }
  if (tiers.length > 0) {
    const among = sql`tier in (${sql.join(tiers)})`;
    yield [
      "tiers",
      tiers.includes(NO_TIER) ? sql`not ${isClassed(scope, sql`not ${among}`)}` : isClassed(scope, among),
    ];
  }
}

function allowedTerms({ impacts, consequences }: Filter): Record<"byImpact" | "terms", Consequence[]> {
  const byImpact = CONSEQUENCES.filter((term) =>
    impacts.length === 0 || impacts.includes(CONSEQUENCE_IMPACT[term])
  );
  return {
    byImpact,
    terms: byImpact.filter((term) => consequences.length === 0 || consequences.includes(term)),
  };
}

function* pairRules(filter: Filter, genes: string[] | undefined): Generator<[SqlRuleName, Condition]> {
  const { impacts, consequences } = filter;
  const { byImpact, terms } = allowedTerms(filter);
  if (genes) yield ["genes", hasPair(genes, CONSEQUENCES)];
  if (impacts.length > 0) yield ["impacts", hasPair(undefined, byImpact)];
  if (consequences.length > 0) yield ["consequences", hasPair(undefined, consequences)];
  if ([genes, impacts[0], consequences[0]].filter(Boolean).length > 1) yield ["pair", hasPair(genes, terms)];

  // A call is synonymous if that is the worst of its matching pairs: a neighbour's flank does not bring it back.
  if (!filter.showSynonymous && terms.includes("synonymous_variant")) {
    const worse = terms.filter((term) => severityRank(term) < severityRank("synonymous_variant"));
    yield [
      "showSynonymous",
      sql`(not ${hasPair(genes, ["synonymous_variant"])} or ${hasPair(genes, worse)})`,
    ];
  }
}

function* thresholdRules(
  { inHouse, analysisType }: GridScope,
  filter: Filter,
): Generator<[SqlRuleName, Condition]> {
  const lab = analysisType === ANALYSIS_TYPE.somatic ? inHouse.somatic : inHouse.germline;
  const comparisons: [ThresholdField, Condition][] = [
    ["gnomadMax", sql`c.max_af <=`],
    ["depthMin", sql`c.depth >=`],
    ["vafMin", sql`c.vaf >=`],
    ["abq", sql`c.abq >=`],
  ];
  for (const [field, comparison] of comparisons) {
    const value = threshold(filter, field);
    if (value === undefined) continue;
    // Rounded, since 1.1 / 100 is a hair over 0.011, which would hide a call at exactly 1.1%.
    const limit = field === "vafMin" ? Number((value / 100).toPrecision(12)) : value;
    yield [field, sql`(${comparison} ${limit}::float8) is not false`];
  }
  for (
    const [field, cohort] of [["projectFrequencyMax", inHouse.project], ["labFrequencyMax", lab]] as const
  ) {
    const limit = threshold(filter, field);
    if (limit !== undefined) yield [field, frequencyAtMost(cohort, limit)];
  }
}
