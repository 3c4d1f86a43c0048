import { connectDatabase, type Db } from "../db/database.ts";
import { refuseUnusable } from "../db/migrate.ts";
import { schemaState } from "../db/schema_state.ts";
import { FileStore } from "../files/file_store.ts";
import { askHolder } from "../operations/control_socket.ts";
import { connectUnlessHeld } from "../operations/existing_database.ts";
import type { Settings } from "../settings.ts";

/** A database to read, and a store from which no file that it names is removed meanwhile. */
export interface Source extends AsyncDisposable {
  db: Db;
  store: FileStore;
  /** Throws if the server that lent its data has stopped. */
  requireIntact(): void;
}

export async function openSource(settings: Settings, onProgress: (step: string) => void): Promise<Source> {
  await using stack = new AsyncDisposableStack();
  let database = stack.use(await connectUnlessHeld(settings));
  if (!database) onProgress("Asking the running server for a copy of its database");
  const lent = database ? undefined : stack.use(await askHolder(settings.dataDir, { ask: "snapshot" }));
  database ??= stack.use(await connectDatabase({ ...settings, dataDir: lent!.answer as string }));
  const { db } = database;

  const state = await schemaState(db);
  refuseUnusable(state);
  if (state.migrations.length === 0) {
    throw new Error("The database is empty. Set READOUT_DATA and DATABASE_URL as the server has them.");
  }
  const store = new FileStore(settings, db);
  if (!database.exclusive) stack.use(await store.holdRemovals());
  const opened = stack.move();
  return {
    db,
    store,
    requireIntact() {
      if (lent?.ended()) throw new Error("The server stopped during the backup. Run it again.");
    },
    [Symbol.asyncDispose]: () => opened.disposeAsync(),
  };
}
