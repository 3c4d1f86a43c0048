import { sql } from "kysely";
import type { Database } from "../../db/database.ts";
import { MIGRATIONS } from "../../db/migrate.ts";
import type { SchemaState } from "../../db/schema_state.ts";
import { ok, problem, sizeText, type Verdict, warning } from "./finding.ts";

/** The oldest that Readout is tested on. */
const OLDEST_POSTGRES = 15;
const STOCK_SHARED_BUFFERS = 128 * 1024 * 1024;
const BUSY_SHARE = 0.8;

export async function* checkDatabase(
  { db, exclusive }: Database,
  state: SchemaState,
): AsyncGenerator<Verdict> {
  const { rows } = await sql<{ name: string; setting: string }>`select name, setting from pg_settings`
    .execute(db);
  const setting = Object.fromEntries(rows.map(({ name, setting }) => [name, setting]));
  const { rows: [use] } = await sql<{ bytes: number; connections: number; mayCreate: boolean }>`
    select pg_database_size(current_database()) as bytes,
      (select count(*) from pg_stat_activity where datname is not null) as connections,
      has_database_privilege(current_database(), 'create')
        and coalesce(has_schema_privilege(current_schema(), 'create'), false) as may_create`.execute(db);

  const found = `${exclusive ? "Embedded " : ""}PostgreSQL ${setting.server_version}, ${
    sizeText(use.bytes)
  }.`;
  yield parseInt(setting.server_version) < OLDEST_POSTGRES
    ? warning(found, `Readout is tested on PostgreSQL ${OLDEST_POSTGRES} and later. Upgrade it.`)
    : ok(found);
  const pending = MIGRATIONS.length - state.migrations.length;
  if (pending === 0) yield ok(`All ${MIGRATIONS.length} migrations have run.`);
  else if (state.migrations.length === 0) {
    yield warning("It is empty.", "Start the server, or restore a backup.");
  } else yield warning(`Migrations that have not run: ${pending}.`, "Make a backup, then start the server.");

  if (setting.server_encoding !== "UTF8") {
    yield problem(
      `Its encoding is ${setting.server_encoding}.`,
      "Make a backup, and restore it into a UTF8 database.",
    );
  }
  for (const name of ["fsync", "full_page_writes", "synchronous_commit"]) {
    if (setting[name] !== "off") continue;
    yield problem(
      `${name} is off, so a power cut can lose saved work.`,
      `Set ${name} = on in postgresql.conf.`,
    );
  }
  if (exclusive) return;
  if (!use.mayCreate) {
    yield problem("Its user may not create tables and schemas.", "Make that user the database's owner.");
  }
  if (setting.default_transaction_read_only === "on" || setting.in_hot_standby === "on") {
    yield problem("It is read-only.", "Point DATABASE_URL at the primary server.");
  }
  if (setting.autovacuum === "off") {
    yield warning("autovacuum is off, so tables swell and queries slow down.", "Set autovacuum = on.");
  }
  if (use.connections > BUSY_SHARE * Number(setting.max_connections)) {
    yield warning(
      `${use.connections} of ${setting.max_connections} connections are in use.`,
      "Raise max_connections.",
    );
  }
  const buffers = Number(setting.shared_buffers) * Number(setting.block_size);
  if (buffers <= STOCK_SHARED_BUFFERS && use.bytes > 8 * buffers) {
    yield warning(
      "shared_buffers is small for this much data.",
      "Set it to a quarter of the machine's memory.",
    );
  }
}
