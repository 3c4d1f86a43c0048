import { sql } from "kysely";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { verifyChain } from "../audit/verify_chain.ts";
import { copyOut } from "../db/copy.ts";
import type { Db } from "../db/database.ts";
import { refuseUnusable } from "../db/migrate.ts";
import { schemaState } from "../db/schema_state.ts";
import { type NamedKey, namedKeys } from "../files/named_keys.ts";
import type { BackupWriter } from "./backup_writer.ts";
import { backedUpTables, countRows, prepareForCopy, quoted, type Table } from "./catalogue.ts";
import { JOBS, type Manifest, tablePath } from "./manifest.ts";
import { countLines } from "./table_rows.ts";
import { unfinishedJobs } from "./unfinished_jobs.ts";

/** 4 MB. The embedded database gives a COPY's answer in one piece. */
const PAGES_AT_ONCE = 512;

export type DatabaseDump = Pick<Manifest, "takenAt" | "migrations" | "tables" | "sequences" | "audit"> & {
  keys: NamedKey[];
};

/** Writes the database as it is at one moment, and tells which stored files it named then. */
export async function dumpDatabase(
  db: Db,
  writer: BackupWriter,
  onProgress: (step: string) => void,
): Promise<DatabaseDump> {
  const names = (await backedUpTables(db)).map(({ name }) => quoted(name));
  return await db.transaction().execute(async (trx) => {
    await sql`set transaction isolation level repeatable read, read only`.execute(trx);
    // Before the first query, which fixes the moment: a migration or a truncation then waits for the end.
    await sql.raw(`lock table ${names.join(", ")} in access share mode`).execute(trx);
    await prepareForCopy(trx);
    const takenAt = new Date().toISOString();
    const state = await schemaState(trx);
    refuseUnusable(state);

    const tables = [];
    for (const table of await backedUpTables(trx)) {
      onProgress(`Table ${table.name}`);
      tables.push({ ...table, rows: await dumpTable(trx, table, writer) });
    }
    await writer.add(JOBS, [new TextEncoder().encode(await unfinishedJobs(trx))]);
    onProgress("Audit chain");
    return {
      takenAt,
      migrations: state.migrations,
      tables,
      sequences: await sequenceValues(trx),
      audit: await verifyChain(trx),
      keys: await namedKeys(trx),
    };
  });
}

async function dumpTable(trx: Db, table: Table, writer: BackupWriter): Promise<number> {
  let rows = 0;
  await pipeline(
    async function* () {
      for (const range of await pageRanges(trx, table.name)) {
        const query = `select ${table.columns.map(quoted)} from ${quoted(table.name)} where ${range}`;
        for await (const chunk of copyOut(trx, query)) {
          rows += countLines(chunk);
          yield chunk;
        }
      }
    },
    createGzip({ level: 1, chunkSize: 256 * 1024 }),
    (packed: AsyncIterable<Uint8Array>) => writer.add(tablePath(table.name), packed),
  );
  const held = await countRows(trx, table.name);
  if (rows !== held) throw new Error(`The table ${table.name} has ${held} rows, but ${rows} were read.`);
  return rows;
}

/** Conditions that cut a table into pieces in its stored order, which keeps a call set's rows together. */
async function pageRanges(trx: Db, table: string): Promise<string[]> {
  const { rows: [{ pages, stored }] } = await sql<{ pages: number; stored: number }>`
    select pg_relation_size(id) / size as pages, pg_table_size(id) / size as stored
    from to_regclass(${quoted(table)}) id, cast(current_setting('block_size') as integer) size`.execute(trx);
  // Long values lie outside the table's own pages.
  const step = Math.ceil(PAGES_AT_ONCE * (pages + 1) / (stored + 1));
  const ranges = [];
  let first = 0;
  for (; first + step < pages; first += step) {
    ranges.push(`ctid >= '(${first},0)' and ctid < '(${first + step},0)'`);
  }
  return [...ranges, `ctid >= '(${first},0)'`];
}

async function sequenceValues(trx: Db): Promise<Record<string, string>> {
  const { rows } = await sql<{ name: string; value: string }>`
    select sequencename::text as name, last_value::text as value from pg_sequences
    where schemaname = current_schema() and last_value is not null order by 1`.execute(trx);
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}
