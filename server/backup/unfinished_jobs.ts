import { sql } from "kysely";
import type { Db } from "../db/database.ts";
import { hasTable } from "../db/schema_state.ts";
import { quoted } from "./catalogue.ts";

/** Without these, a job that was running is one that waits, and the backup's age does not expire it. */
const OF_THE_ATTEMPT = ["state", "started_on", "heartbeat_on", "keep_until", "output"];

/** As JSON and not as a table's copy, because the queue's library changes its tables between its releases. */
export async function unfinishedJobs(db: Db): Promise<string> {
  if (!await hasTable(db, "pgboss.job")) return "[]";
  const { rows } = await sql<{ jobs: string }>`
    select coalesce(jsonb_agg(to_jsonb(job) - ${
    sql.raw(`'{${OF_THE_ATTEMPT}}'`)
  }::text[]), '[]')::text as jobs
    from pgboss.job where state <= 'active' and name !~ '^__'`.execute(db);
  return rows[0].jobs;
}

export async function queueAgain(trx: Db, jobs: string): Promise<void> {
  const [first] = JSON.parse(jobs);
  if (!first) return;
  const { rows } = await sql<{ name: string }>`
    select attname::text as name from pg_attribute
    where attrelid = 'pgboss.job'::regclass and attnum > 0 and attgenerated = ''`.execute(trx);
  const columns = sql.raw(rows.filter(({ name }) => name in first).map(({ name }) => quoted(name)).join());
  await sql`
    insert into pgboss.job (${columns})
    select ${columns} from jsonb_populate_recordset(null::pgboss.job, ${jobs}::text::jsonb)`.execute(trx);
}
