import { type RawBuilder, sql } from "kysely";
import type { Db } from "../db/database.ts";
import type { GridScope } from "./grid_scope.ts";

/** From here on, reading a cohort's counts once is cheaper than looking each call up in them. */
const MANY_CALLS = 20_000;
/** Merging the ordered rows of several processes costs more than they save. */
const ONE_PROCESS = sql`, set_config('max_parallel_workers_per_gather', '0', true)`;

/** The tables for a query that reads all of the scope's calls as `c`, and the scope to write its terms with. */
export function scanSource(
  scope: GridScope,
  calls: RawBuilder<unknown> = sql`calls`,
): { tables: RawBuilder<unknown>; scope: GridScope } {
  if (scope.calls < MANY_CALLS) return { tables: sql`${calls} c`, scope };
  const cohorts = Object.entries(scope.inHouse);
  const joined = cohorts.map(([name, cohort]) => [name, { ...cohort, carriers: cohort.joinedCarriers }]);
  return {
    tables: sql`${calls} c ${sql.join(cohorts.map(([, { join }]) => join), sql` `)} ${scope.acmg.genebeJoin}`,
    scope: {
      ...scope,
      inHouse: Object.fromEntries(joined),
      acmg: { ...scope.acmg, genebeClass: scope.acmg.joinedGenebeClass },
    },
  };
}

/**
 * Runs a query on `scanSource`. The planner has no statistics on a new call set, and in the
 * embedded database none at all, so it is told how to join, and when an index spares it a sort.
 */
export function scanCalls<Row>(
  db: Db,
  { scope, indexed }: { scope: GridScope; indexed: boolean },
  query: RawBuilder<Row>,
): Promise<Row[]> {
  if (scope.calls < MANY_CALLS) return query.execute(db).then(({ rows }) => rows);
  const avoided = indexed ? "enable_sort" : "enable_nestloop";
  const run = async (trx: Db): Promise<Row[]> => {
    await sql`select set_config(${avoided}, 'off', true), set_config('jit', 'off', true),
      set_config('work_mem', '64MB', true)${indexed ? ONE_PROCESS : sql``}`.execute(trx);
    const { rows } = await query.execute(trx);
    if (trx === db) await sql`set local ${sql.raw(avoided)} to default`.execute(trx);
    return rows;
  };
  return db.isTransaction ? run(db) : db.transaction().execute(run);
}
