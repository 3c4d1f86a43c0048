import { sql } from "kysely";
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { connectDatabase, type Database, type Db } from "../db/database.ts";
import { FolderInUse } from "../db/embedded_connection.ts";
import { embeddedFolder } from "../db/embedded_format.ts";
import { migrate } from "../db/migrate.ts";
import { hasTable, RESTORE_MARK } from "../db/schema_state.ts";
import { FileStore } from "../files/file_store.ts";
import { namedKeys } from "../files/named_keys.ts";
import { JobQueue } from "../jobs/job_queue.ts";
import type { Settings } from "../settings.ts";
import { fileBytes, syncFolder, tryLink, writePrivate } from "./backup_files.ts";
import { listTables, quoted } from "./catalogue.ts";
import { readContents } from "./contents.ts";
import { loadDatabase } from "./load_database.ts";
import { FILES, JOBS, type Manifest, readManifest, REFERENCES } from "./manifest.ts";
import { queueAgain } from "./unfinished_jobs.ts";
import { verifyBackup } from "./verify_backup.ts";

type Progress = (step: string) => void;

const MARK = sql.raw(RESTORE_MARK);

/**
 * Makes an empty installation into the one that was backed up, at this release. Until the one transaction that
 * loads the tables commits, a mark in the database keeps servers out and lets the same restore begin again.
 */
export async function restoreBackup(
  settings: Settings,
  folder: string,
  onProgress: Progress,
): Promise<Manifest> {
  const manifest = await readManifest(folder);
  await using stack = new AsyncDisposableStack();
  // A target that will not do is refused before hours of reading, and a damaged backup creates nothing.
  const exists = settings.databaseUrl || existsSync(embeddedFolder(settings.dataDir));
  let database = exists ? stack.use(await connect(settings)) : undefined;
  if (database) await requireEmpty(settings, database.db, manifest);
  await verifyBackup(folder, onProgress);
  await Deno.mkdir(settings.dataDir, { recursive: true, mode: 0o700 });
  database ??= stack.use(await connect(settings));
  const { db } = database;
  await requireEmpty(settings, db, manifest);

  await db.transaction().execute(async (trx) => {
    await sql`create table if not exists ${MARK} (backup_id text not null)`.execute(trx);
    await sql`insert into ${MARK} values (${manifest.id})`.execute(trx);
  });
  const keys = await restoreFiles(await FileStore.open(settings, db), folder, manifest, onProgress);
  await restoreReferences(settings.dataDir, folder, manifest, onProgress);
  // Opening the queue makes its tables.
  await (await JobQueue.open(database))[Symbol.asyncDispose]();
  await db.transaction().execute(async (trx) => {
    await sql`drop table ${MARK}`.execute(trx);
    await loadDatabase(trx, folder, manifest, onProgress);
    await queueAgain(trx, await Deno.readTextFile(join(folder, JOBS)));
    await migrate(trx);
    const absent = (await namedKeys(trx)).find(({ key }) => !keys.has(key));
    if (absent) {
      throw new Error(`The backup's database names the file ${absent.key}, which it does not hold.`);
    }
    onProgress("Statistics");
    for (const { name } of await listTables(trx)) await sql`analyze ${sql.raw(quoted(name))}`.execute(trx);
  });
  return manifest;
}

function connect(settings: Settings): Promise<Database> {
  return connectDatabase(settings).catch((error) => {
    if (!(error instanceof FolderInUse)) throw error;
    throw new Error(
      `A running Readout holds ${settings.dataDir}. Set READOUT_DATA to a new folder to restore into.`,
    );
  });
}

async function requireEmpty(settings: Settings, db: Db, manifest: Manifest): Promise<void> {
  if (await hasTable(db, RESTORE_MARK)) {
    const { rows } = await sql`select 1 from ${MARK} where backup_id = ${manifest.id}`.execute(db);
    if (rows.length > 0) return;
  }
  if ((await listTables(db)).some(({ name }) => name !== RESTORE_MARK)) {
    throw new Error(
      settings.databaseUrl
        ? "The database at DATABASE_URL already holds data. Create an empty one to restore into."
        : `${settings.dataDir} already holds data. Set READOUT_DATA to a new folder to restore into.`,
    );
  }
  const store = new FileStore(settings, db);
  for await (const _file of store.list()) {
    throw new Error(
      `The file store (${store.description}) already holds files. Give an empty one to restore into.`,
    );
  }
  for (const name of manifest.references) {
    const path = join(settings.dataDir, REFERENCES, name);
    if (existsSync(path)) {
      throw new Error(`${path} exists, and the backup has that reference too. Move it away.`);
    }
  }
}

/** Returns the keys that the backup accounts for. */
async function restoreFiles(
  store: FileStore,
  folder: string,
  { files, lostFiles }: Manifest,
  onProgress: Progress,
): Promise<Set<string>> {
  const keys = new Set(lostFiles);
  for await (const { path, size, md5 } of readContents(folder)) {
    if (!path.startsWith(FILES)) continue;
    const key = path.slice(FILES.length);
    keys.add(key);
    onProgress(`File ${keys.size - lostFiles.length} of ${files}`);
    // A file appears whole and checked, so one from an earlier attempt is good.
    if ((await store.stat(key))?.size !== size) {
      await store.write(key, fileBytes(join(folder, path)), { size, md5 });
    }
  }
  return keys;
}

async function restoreReferences(
  dataDir: string,
  folder: string,
  { references }: Manifest,
  onProgress: Progress,
): Promise<void> {
  for (const name of references) await rm(join(dataDir, REFERENCES, name), { recursive: true, force: true });
  const written = new Map<string, string>();
  for await (const { path, sha256 } of readContents(folder)) {
    if (!path.startsWith(REFERENCES)) continue;
    onProgress(`Reference ${path.split("/")[1]}`);
    const [target, twin] = [join(dataDir, path), written.get(sha256)];
    if (twin && await tryLink(twin, target)) continue;
    if ((await writePrivate(target, fileBytes(join(folder, path)))).sha256 !== sha256) {
      throw new Error(`${path} changed while it was being restored.`);
    }
    // Versions share their files, which never change. The name of the current one does.
    if (path.includes("/versions/")) written.set(sha256, target);
  }
  if (references.length > 0 && existsSync(join(dataDir, REFERENCES))) {
    await syncFolder(join(dataDir, REFERENCES), true);
  }
}
