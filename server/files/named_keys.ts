import { type RawBuilder, sql } from "kysely";
import type { Db } from "../db/database.ts";

/** Every column that keeps a stored file alive. Each needs the trigger `track_stored_file`. */
export const KEY_COLUMNS = [
  ["files", "key"],
  ["sign_outs", "pdf_key"],
  ["uploads", "key"],
  ["workflows", "hotspots_key"],
  ["workflows", "primers_key"],
  ["workflows", "targets_key"],
] as const;

/** Their rows describe one store at one moment, and do not belong in a backup. */
export const STORE_TABLES = ["removal_holds", "stored_files", "uploads"];

export interface NamedKey {
  key: string;
  /** Known for the rows of `files`. */
  size: number | null;
  md5: string | null;
}

/** Every whole file that a row names, once. */
export async function namedKeys(db: Db): Promise<NamedKey[]> {
  const { rows } = await sql<NamedKey>`
    select key, size, md5
    from (${
    keysOf(KEY_COLUMNS.filter(([table]) => table !== "uploads"))
  }) as named left join files using (key)
    where key is not null group by key, size, md5 order by key`.execute(db);
  return rows;
}

/** Those of the keys that a row names, an unfinished upload's included. */
export async function whichAreNamed(db: Db, keys: string[]): Promise<string[]> {
  const { rows } = await sql<{ key: string }>`
    select key from (${keysOf(KEY_COLUMNS)}) as named where key = any(${keys}::text[])`.execute(db);
  return rows.map(({ key }) => key);
}

function keysOf(columns: readonly (readonly [string, string])[]): RawBuilder<unknown> {
  return sql.raw(
    columns.map(([table, column]) => `select ${column} as key from ${table}`).join(" union all "),
  );
}
