import { type RawBuilder, sql } from "kysely";
import type { Db } from "../db/database.ts";
import { log } from "../log.ts";
import { whichAreNamed } from "./named_keys.ts";

/** From a new key to the row that names it: ample for the largest file on a slow line. */
const RECORD_WITHIN = sql<string>`now() + interval '24 hours'`;
/** A killed backup holds off removals no longer than this. */
const HOLD_END = sql<string>`now() + interval '10 minutes'`;
const RENEW_EVERY_MS = 60_000;

const isAmong = (keys: string[]): RawBuilder<boolean> => sql`key = any(${keys}::text[])`;

/** Written down before any byte is, so that a crash leaves no file that nothing knows of. */
export async function newKey(db: Db): Promise<string> {
  const key = crypto.randomUUID();
  await db.insertInto("storedFiles").values({ key, dueAt: RECORD_WITHIN }).execute();
  return key;
}

/** Closes for good those of the keys that no row names, and returns them. Only such a file is ever removed. */
export function doomUnnamed(db: Db, keys: string[]): Promise<string[]> {
  return db.transaction().execute(async (trx) => {
    // This waits for a transaction that is naming one, and the next statement then sees its row.
    await trx.selectFrom("storedFiles").select("key").where(isAmong(keys)).orderBy("key").forUpdate()
      .execute();
    const named = new Set(await whichAreNamed(trx, keys));
    await settle(trx, [...named]);
    const doomed = await trx.updateTable("storedFiles").set({ doomed: true, dueAt: sql`now()` })
      .where(isAmong(keys.filter((key) => !named.has(key)))).returning("key").execute();
    return doomed.map(({ key }) => key);
  });
}

/** Nothing more is to be done about these. */
export async function settle(db: Db, keys: string[]): Promise<void> {
  if (keys.length > 0) {
    await db.updateTable("storedFiles").set({ dueAt: null }).where(isAmong(keys)).execute();
  }
}

/** Keys whose row has gone or never came, and those whose removal is still to be done. */
export async function dueKeys(db: Db): Promise<string[]> {
  const due = await db.selectFrom("storedFiles").select("key").where("dueAt", "<=", sql<string>`now()`)
    .execute();
  return due.map(({ key }) => key);
}

export async function whichAreDoomed(db: Db, keys: string[]): Promise<string[]> {
  const doomed = await db.selectFrom("storedFiles").select("key").where(isAmong(keys))
    .where("doomed", "=", true)
    .execute();
  return doomed.map(({ key }) => key);
}

export async function holdRemovals(db: Db): Promise<AsyncDisposable> {
  const id = crypto.randomUUID();
  await db.deleteFrom("removalHolds").where("endsAt", "<", sql<string>`now() - interval '7 days'`).execute();
  await db.insertInto("removalHolds").values({ id, endsAt: HOLD_END }).execute();
  const timer = setInterval(() => {
    db.updateTable("removalHolds").set({ endsAt: HOLD_END }).where("id", "=", id).execute()
      .catch((error) => log.warn("The hold on removing files could not be renewed.", { error }));
  }, RENEW_EVERY_MS);
  return {
    async [Symbol.asyncDispose]() {
      clearInterval(timer);
      await db.deleteFrom("removalHolds").where("id", "=", id).execute();
    },
  };
}

/** Asked after dooming: a snapshot that still names the file began before that, and its hold before the snapshot. */
export async function removalsAreHeld(db: Db): Promise<boolean> {
  const hold = await db.selectFrom("removalHolds").select("id").where("endsAt", ">", sql<string>`now()`)
    .executeTakeFirst();
  return hold !== undefined;
}
