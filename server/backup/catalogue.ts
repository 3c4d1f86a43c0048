import { sql } from "kysely";
import type { Db } from "../db/database.ts";
import { STORE_TABLES } from "../files/named_keys.ts";

/** Their rows describe one store or one cluster. A restored copy must not take over the original's Slurm jobs. */
const LEFT_OUT = [...STORE_TABLES, "cluster_runs"];

export interface Table {
  name: string;
  columns: string[];
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** The tables that hold data, as PostgreSQL lists them, so that a new one cannot be forgotten. */
export async function listTables(db: Db): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select relname::text as name, array(
      select attname::text from pg_attribute
      where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = '' order by attnum
    ) as columns
    from pg_class c
    where relnamespace = to_regnamespace(quote_ident(current_schema())) and relkind in ('r', 'p')
      and not relispartition and relname !~ '^kysely_migration'
      and not exists (select from pg_depend where objid = c.oid and deptype = 'e')
    order by relname`.execute(db);
  return rows;
}

export async function backedUpTables(db: Db): Promise<Table[]> {
  return (await listTables(db)).filter(({ name }) => !LEFT_OUT.includes(name));
}

/** Makes values read and print alike on every server, and lets the transaction last. */
export async function prepareForCopy(trx: Db): Promise<void> {
  await sql`
    select set_config(name, value, true) from (values
      ('timezone', 'UTC'), ('datestyle', 'ISO'), ('intervalstyle', 'postgres'), ('extra_float_digits', '3'),
      ('statement_timeout', '0'), ('idle_in_transaction_session_timeout', '0'), ('transaction_timeout', '0')
    ) wanted (name, value) where current_setting(name, true) is not null`.execute(trx);
}

export async function countRows(db: Db, table: string): Promise<number> {
  const { rows } = await sql<{ count: number }>`select count(*) from ${sql.raw(quoted(table))}`.execute(db);
  return rows[0].count;
}
