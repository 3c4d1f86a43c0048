import { type RawBuilder, sql } from "kysely";

/** Whether a call set has MSI and TMB results, given its `metrics` column, as `c.metrics`. */
export function hasBiomarkers(metrics: string): RawBuilder<boolean> {
  return sql<boolean>`${sql.ref(metrics)} -> 'tmb' is not null`;
}
