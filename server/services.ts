import { join } from "node:path";
import { Throttle } from "./accounts/throttle.ts";
import { makeDataFolder } from "./data_folder.ts";
import { type Database, type Db, openDatabase } from "./db/database.ts";
import { FileStore } from "./files/file_store.ts";
import { JobQueue } from "./jobs/job_queue.ts";
import { ReferenceLibrary } from "./references/reference_library.ts";
import type { Settings } from "./settings.ts";

/** All that a feature function may reach outside itself. */
export interface Services {
  settings: Settings;
  database: Database;
  db: Db;
  store: FileStore;
  jobs: JobQueue;
  references: ReferenceLibrary;
  throttle: Throttle;
}

export async function openServices(settings: Settings): Promise<Services & AsyncDisposable> {
  await using stack = new AsyncDisposableStack();
  await makeDataFolder(settings.dataDir);
  const database = stack.use(await openDatabase(settings));
  const jobs = stack.use(await JobQueue.open(database));
  const store = await FileStore.open(settings, database.db);
  const references = new ReferenceLibrary(join(settings.dataDir, "references"));
  const throttle = stack.use(await Throttle.open(database, settings.dataDir));
  const opened = stack.move();
  return {
    settings,
    database,
    db: database.db,
    store,
    jobs,
    references,
    throttle,
    [Symbol.asyncDispose]: () => opened.disposeAsync(),
  };
}
