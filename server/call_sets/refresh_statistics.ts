import { sql } from "kysely";
import type { Db } from "../db/database.ts";

/** Any plan reads a smaller call set quickly. */
const LEAST_ROWS = 20_000;

/**
 * Before a large call set is shown. The planner takes an id that it has not seen for one of a row or two, and
 * autovacuum comes late, or with the embedded database never.
 */
export async function refreshStatistics(db: Db, rowsAdded: number): Promise<void> {
  if (rowsAdded >= LEAST_ROWS) await sql`analyze calls (call_set_id, part_of, has_parts)`.execute(db);
}
