import { sql } from "kysely";
import type { UserSetup } from "../../contract/api/variants.ts";
import { DEFAULT_PAGE_SIZE } from "../../contract/variant_grid.ts";
import { type Db, jsonb } from "../db/database.ts";

const DEFAULTS: UserSetup = {
  gridSize: "L",
  gridPageSize: DEFAULT_PAGE_SIZE,
  gridColumns: [],
  somaticGridColumns: [],
};

/** What the user has not chosen is the default of the application `app`. */
export async function loadUserSetup(db: Db, userId: number, app?: string): Promise<UserSetup> {
  const saved = await db.selectFrom("userSetups").select("setup").where("userId", "=", userId)
    .executeTakeFirst();
  return { ...DEFAULTS, ...app === "fastras" && { gridSize: "S" }, ...saved?.setup };
}

/** Settings that are left out stay. */
export async function saveUserSetup(db: Db, userId: number, change: Partial<UserSetup>): Promise<UserSetup> {
  const { setup } = await db.insertInto("userSetups").values({ userId, setup: jsonb(change) })
    .onConflict((conflict) =>
      conflict.column("userId").doUpdateSet({ setup: sql`user_setups.setup || excluded.setup` })
    )
    .returning("setup").executeTakeFirstOrThrow();
  return { ...DEFAULTS, ...setup };
}
