import assert from "node:assert/strict";
import { sql } from "kysely";
import { startPostgres } from "../../tests/support/postgres.ts";
import { sharedDatabase } from "../../tests/support/shared_postgres.ts";
import { lockVariants } from "../call_sets/store_annotations.ts";
import { isConnectionLost } from "./connection_lost.ts";
import { connectDatabase } from "./database.ts";

Deno.test("a process that hangs in a transaction loses its locks, and takes it for a lost connection", async () => {
  const shared = await sharedDatabase();
  await using postgres = shared ? undefined : await startPostgres();
  await using database = await connectDatabase({ databaseUrl: shared || postgres.url });
  const { db } = database;
  const { rows } = await sql`select current_setting('idle_in_transaction_session_timeout') as idle,
    current_setting('tcp_keepalives_idle') as silent`.execute(db);
  assert.deepEqual(rows, [{ idle: "1min", silent: "30" }]);

  const hung = db.transaction().execute(async (trx) => {
    await lockVariants(trx);
    await sql`set local idle_in_transaction_session_timeout = '1ms'`.execute(trx);
    await db.transaction().execute(lockVariants);
  });
  await assert.rejects(hung, isConnectionLost);
  await db.transaction().execute(lockVariants);
});
