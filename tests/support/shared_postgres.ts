import pg from "pg";
import { openDatabase } from "../../server/db/database.ts";
import { JobQueue } from "../../server/jobs/job_queue.ts";
import { readSettings } from "../../server/settings.ts";
import { startPostgres, type TestPostgres } from "./postgres.ts";

/** Holds the address of the server that a run of the suite shares. */
export const SHARED_POSTGRES = "READOUT_TEST_POSTGRES";

/** Set by `deno task test --postgres`. */
export const ONLY_POSTGRES = "READOUT_TEST_ONLY_POSTGRES";

/** For a test that holds on either database, and shows more on the embedded one with its single connection. */
export const PREFER_EMBEDDED = Deno.env.get(ONLY_POSTGRES) ? {} : { DATABASE_URL: "" };

const TEMPLATE = "migrated";

/** Makes all tables, the job queue's too. */
export async function prepareDatabase(environment: Record<string, string>): Promise<void> {
  await using database = await openDatabase(readSettings(environment));
  await using _jobs = await JobQueue.open(database);
}

export async function startSharedPostgres(): Promise<TestPostgres> {
  await using stack = new AsyncDisposableStack();
  // Autovacuum would go on visiting the database of every finished test.
  const postgres = stack.use(await startPostgres({ settings: { autovacuum: "off", max_connections: 300 } }));
  await prepareDatabase({ DATABASE_URL: await createDatabase(postgres.url, TEMPLATE, "template0") });
  stack.move();
  return postgres;
}

/** The address of a new, migrated database on the shared server, if there is one. */
export async function sharedDatabase(): Promise<string | undefined> {
  const url = Deno.env.get(SHARED_POSTGRES);
  return url && await createDatabase(url, `test_${crypto.randomUUID().replaceAll("-", "")}`, TEMPLATE);
}

async function createDatabase(url: string, name: string, template: string): Promise<string> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(`create database ${name} template ${template}`).finally(() => client.end());
  return new URL(`/${name}`, url).href;
}
