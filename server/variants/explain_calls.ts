import { type RawBuilder, sql } from "kysely";
import type { ExplainedCall } from "../../contract/api/variants.ts";
import { activeRules } from "../../contract/describe_filter.ts";
import type { Db } from "../db/database.ts";
import { knownPathogenic } from "./class_sql.ts";
import { PAIR_RULES, type SqlRuleName, UNCONDITIONAL_RULES } from "./filter_sql.ts";
import type { GridPlan } from "./grid_plan.ts";
import { loadRows } from "./load_rows.ts";

export interface ExplainedCalls {
  /** Hidden ones first, then by ClinVar and position. */
  calls: ExplainedCall[];
  count: number;
  hiddenCount: number;
}

const HIDDEN_LISTED = 20;
const ONE_PAIR = "Gene, impact and consequence must hold for one and the same gene";
const WITHIN_MNV = "One base of a multi-base substitution, which Split MNV shows by itself";

/** The calls that the filter hides though ClinVar or the lab calls them pathogenic or likely so. */
export function hiddenPathogenic(db: Db, plan: GridPlan): Promise<ExplainedCalls> {
  const { scope, filter } = plan;
  if (filter.rules.size === 0) return Promise.resolve({ calls: [], count: 0, hiddenCount: 0 });
  return explainCalls(db, plan, sql`${knownPathogenic(scope)} and not ${isShown(plan)}`, HIDDEN_LISTED);
}

/** For the calls `c` that `which` picks among the scope's, the rules of the plan's filter that remove each. */
export async function explainCalls(
  db: Db,
  plan: GridPlan,
  which: RawBuilder<unknown>,
  limit: number,
): Promise<ExplainedCalls> {
  const { scope, applied, filter } = plan;
  const failures = [...filter.rules].map(([name, passes]) => {
    const excused = UNCONDITIONAL_RULES.includes(name) ? passes : sql`${passes} or ${filter.exempt}`;
    return sql`case when (${excused}) is not true then ${name}::text end`;
  });
  const { rows } = await sql<{ id: number; failed: SqlRuleName[]; count: number; hiddenCount: number }>`
    select c.id, array_remove(array[${sql.join([sql`null::text`, ...failures])}], null) as failed,
      count(*) over () as count, count(*) filter (where not ${isShown(plan)}) over () as hidden_count
    from calls c
    where ${which}
    order by ${isShown(plan)}, c.clinvar_weight, c.locus, c.id limit ${limit}`.execute(db);

  const words = activeRules(applied.filter, applied.panels);
  const describe = (failed: SqlRuleName[]): string[] => [
    ...[...words].filter(([name]) => failed.includes(name as SqlRuleName)).map(([, text]) => text),
    ...failed.includes("pair") && !PAIR_RULES.some((name) => failed.includes(name)) ? [ONE_PAIR] : [],
  ];
  const variants = await loadRows(db, scope, rows.map(({ id }) => id));
  return {
    calls: variants.map((variant, index) => ({
      variant,
      hiddenBy: [
        ...variant.partOf && !applied.filter.splitMnv ? [WITHIN_MNV] : [],
        ...describe(rows[index].failed),
      ],
    })),
    count: rows[0]?.count ?? 0,
    hiddenCount: rows[0]?.hiddenCount ?? 0,
  };
}

function isShown({ filter }: GridPlan): RawBuilder<boolean> {
  return sql`((${filter.rows} and ${filter.passes ?? sql`true`}) is true)`;
}
