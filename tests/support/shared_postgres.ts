import pg from "pg";
import { openDatabase } from "../../server/db/database.ts";
import { JobQueue } from "../../server/jobs/job_queue.ts";
import { readSettings } from "../../server/settings.ts";
import { startPostgres, type TestPostgres } from "./postgres.ts";

/** Holds the address of the server that a run of the suite shares. */
export const SHARED_POSTGRES = "READOUT_TEST_POSTGRES";

const TEMPLATE = "migrated";

/** Makes all tables, the job queue's too. */
export async function prepareDatabase(environment: Record<string, string>): Promise<void> {
  await using database = await openDatabase(readSettings(environment));
  await using _jobs = await JobQueue.open(database);
}

export async function startSharedPostgres(): Promise<TestPostgres> {
  const postgres = await startPostgres();
  await prepareDatabase({ DATABASE_URL: await createDatabase(postgres.url, TEMPLATE, "template0") });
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
