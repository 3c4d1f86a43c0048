import { type RawBuilder, sql } from "kysely";
import type { Db } from "../db/database.ts";

/** Whether the sample whose id is in this column has a sign-out, in force or reset. */
export function everSignedOut(sampleIdColumn: string): RawBuilder<boolean> {
  return sql`exists (select from sign_outs where sample_id = ${sql.ref(sampleIdColumn)})`;
}

export async function wasEverSignedOut(db: Db, sampleId: number): Promise<boolean> {
  const { signed } = await db.selectFrom("samples as s").select(everSignedOut("s.id").as("signed"))
    .where("s.id", "=", sampleId).executeTakeFirstOrThrow();
  return signed;
}
