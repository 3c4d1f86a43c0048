import { type RawBuilder, sql } from "kysely";

/** Whether the sample whose id is in this column has a sign-out, in force or reset. */
export function everSignedOut(sampleIdColumn: string): RawBuilder<boolean> {
  return sql`exists (select from sign_outs where sample_id = ${sql.ref(sampleIdColumn)})`;
}
