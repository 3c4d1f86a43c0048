import { sql } from "kysely";
import { compareVersions } from "../operations/version.ts";
import type { Db } from "./database.ts";

/** A restore makes this table first, and drops it in the transaction that brings in the data. */
export const RESTORE_MARK = "restore_unfinished";

export interface SchemaState {
  /** The names of those that have run, in order. None in a new database. */
  migrations: string[];
  /** The newest release that has opened it. */
  version?: string;
  restoreUnfinished: boolean;
}

/** What a database says of itself, whatever its age. It writes nothing. */
export async function schemaState(db: Db): Promise<SchemaState> {
  const column = async (table: string, name: string): Promise<string[]> => {
    if (!await hasTable(db, table)) return [];
    const { rows } = await sql<{ value: string }>`select ${sql.id(name)} as value from ${sql.id(table)}`
      .execute(db);
    return rows.map(({ value }) => value);
  };
  return {
    migrations: (await column("kysely_migration", "name")).sort(),
    version: (await column("readout_versions", "version")).sort(compareVersions).at(-1),
    restoreUnfinished: await hasTable(db, RESTORE_MARK),
  };
}

export async function hasTable(db: Db, name: string): Promise<boolean> {
  const { rows } = await sql`select 1 where to_regclass(${name}) is not null`.execute(db);
  return rows.length > 0;
}
