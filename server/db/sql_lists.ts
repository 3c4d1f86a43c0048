import { type RawBuilder, sql } from "kysely";

/** One parameter however long the list, and a constant to the planner, which then looks it up by hash. */
export function numberArray(values: ArrayLike<number>, type: "integer" | "bigint"): RawBuilder<number[]> {
  return sql`${Array.from(values)}::${sql.raw(type)}[]`;
}

export function textArray(values: string[]): RawBuilder<string[]> {
  return sql`${values}::text[]`;
}

export function allOf(conditions: RawBuilder<unknown>[]): RawBuilder<boolean> {
  return conditions.length > 0 ? sql`(${sql.join(conditions, sql` and `)})` : sql`true`;
}
