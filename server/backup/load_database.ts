import { sql } from "kysely";
import { verifyChain } from "../audit/verify_chain.ts";
import { copyIn } from "../db/copy.ts";
import type { Db } from "../db/database.ts";
import { migrateTo } from "../db/migrate.ts";
import { backedUpTables, countRows, prepareForCopy, quoted } from "./catalogue.ts";
import type { Manifest } from "./manifest.ts";
import { tableBytes, wholeLines } from "./table_rows.ts";

/** Fills an empty database with a backup's tables, as they were at the backup's last migration. */
export async function loadDatabase(
  trx: Db,
  folder: string,
  manifest: Manifest,
  onProgress: (step: string) => void,
): Promise<void> {
  await prepareForCopy(trx);
  await migrateTo(trx, manifest.migrations.at(-1)!);
  await requireSameTables(trx, manifest);

  const rules = await listRules(trx);
  for (const { lift } of rules) await sql.raw(lift).execute(trx);
  for (const { name, columns, rows } of manifest.tables) {
    onProgress(`Table ${name}`);
    // A migration may have put rows there, which the backup has too.
    await sql.raw(`truncate ${quoted(name)}`).execute(trx);
    for await (const lines of wholeLines(tableBytes(folder, name))) {
      await copyIn(trx, `${quoted(name)} (${columns.map(quoted)})`, lines);
    }
    const held = await countRows(trx, name);
    if (held !== rows) throw new Error(`The table ${name} should have ${rows} rows, but got ${held}.`);
  }
  onProgress("Indexes and foreign keys");
  for (const { impose } of rules.toReversed()) await sql.raw(impose).execute(trx);
  for (const [name, value] of Object.entries(manifest.sequences)) {
    await sql`select setval(${quoted(name)}::text::regclass, ${value}::text::bigint)`.execute(trx);
  }

  onProgress("Audit chain");
  const { head, problem } = await verifyChain(trx);
  if (head !== manifest.audit.head || problem !== manifest.audit.problem) {
    throw new Error(`The audit log is not the one that was backed up. ${problem ?? `Its head is ${head}.`}`);
  }
}

async function requireSameTables(trx: Db, { tables, version }: Manifest): Promise<void> {
  const own = await backedUpTables(trx);
  const [ours, theirs] = [own, tables].map((list) =>
    new Set(list.flatMap(({ name, columns }) => columns.map((column) => `${name}.${column}`)))
  );
  const differing = [...ours.symmetricDifference(theirs)];
  if (differing.length === 0) return;
  throw new Error(
    `The backup's tables are not those that its migrations make here: they differ in ${
      differing.slice(0, 5).join(", ")
    }. Restore it with the build of Readout ${version} that made it.`,
  );
}

/**
 * What stands in the way of loading, with the statements that lift it and put it back. A table's owner may do all
 * of this. Foreign keys run in circles, triggers would link the audit events anew, and an index is quicker to
 * build than to keep up. Putting a foreign key back checks every row.
 */
async function listRules(trx: Db): Promise<{ lift: string; impose: string }[]> {
  const { rows } = await sql<{ lift: string; impose: string }>`
    with own as (
      select oid, oid::regclass as name, relkind from pg_class
      where relnamespace = to_regnamespace(quote_ident(current_schema())) and not relispartition
    )
    select 1 as step, format('alter table %s disable trigger %I', name, tgname) as lift,
      format('alter table %s enable trigger %I', name, tgname) as impose
    from pg_trigger join own on own.oid = tgrelid where not tgisinternal
    union all
    select 2, format('alter table %s drop constraint %I', name, conname),
      format('alter table %s add constraint %I %s', name, conname, pg_get_constraintdef(c.oid))
    from pg_constraint c join own on own.oid = conrelid where contype = 'f' and conparentid = 0
    union all
    select 3, format('drop index %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
    from pg_index join own on own.oid = indrelid
    where relkind = 'r' and not indisunique and not indisexclusion
    order by step`.execute(trx);
  return rows;
}
