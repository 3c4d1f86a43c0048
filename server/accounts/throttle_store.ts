import { join } from "node:path";
import { sql } from "kysely";
import type { Db } from "../db/database.ts";

export interface Window {
  attempts: number;
  endsAt: number;
}

/** Keeps windows until they end, and perhaps for a while after. */
export interface ThrottleStore extends Disposable {
  get(key: string): Promise<Window | undefined>;
  /** Replaces all the windows at once. If `change` throws, none. */
  change(keys: string[], change: (windows: (Window | undefined)[]) => Window[]): Promise<void>;
  delete(key: string): Promise<void>;
}

/** For a single process. Losing the file only forgets the counts. */
export async function openKvStore(dataDir: string, now = Date.now): Promise<ThrottleStore> {
  const kv = await Deno.openKv(join(dataDir, "throttle.sqlite"));
  return {
    get: async (key) => (await kv.get<Window>([key])).value ?? undefined,
    async change(keys, change) {
      for (let done = false; !done;) {
        const entries = await kv.getMany<Window[]>(keys.map((key) => [key]));
        const write = kv.atomic().check(...entries);
        for (const [index, window] of change(entries.map(({ value }) => value ?? undefined)).entries()) {
          write.set([keys[index]], window, { expireIn: Math.max(1, window.endsAt - now()) });
        }
        done = (await write.commit()).ok;
      }
    },
    delete: (key) => kv.delete([key]),
    [Symbol.dispose]: () => kv.close(),
  };
}

/** For servers that share a database. With counts of their own, each would allow the whole limit. */
export function sharedStore(db: Db, now = Date.now): ThrottleStore {
  return {
    get: (key) =>
      db.selectFrom("throttleEntries").select(["attempts", "endsAt"]).where("key", "=", key)
        .executeTakeFirst(),
    async change(keys, change) {
      const ended = db.selectFrom("throttleEntries").select("key").where("endsAt", "<", now());
      await db.deleteFrom("throttleEntries").where("key", "in", ended.forUpdate().skipLocked()).execute();
      await db.transaction().execute(async (trx) => {
        // Locks the rows, old and new, in one order for all.
        const rows = await trx.insertInto("throttleEntries")
          .values(keys.toSorted().map((key) => ({ key, attempts: 0, endsAt: 0 })))
          .onConflict((conflict) => conflict.column("key").doUpdateSet({ key: sql`excluded.key` }))
          .returningAll().execute();
        const windows = change(keys.map((key) => rows.find((row) => row.key === key)));
        for (const [index, { attempts, endsAt }] of windows.entries()) {
          await trx.updateTable("throttleEntries").set({ attempts, endsAt }).where("key", "=", keys[index])
            .execute();
        }
      });
    },
    async delete(key) {
      await db.deleteFrom("throttleEntries").where("key", "=", key).execute();
    },
    [Symbol.dispose]() {},
  };
}
