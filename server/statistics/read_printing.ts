import type { Locale } from "../../contract/format.ts";
import type { Actor } from "../accounts/actor.ts";
import { userName } from "../accounts/profile.ts";
import type { Db } from "../db/database.ts";
import type { Laboratory } from "../reports/pdf/letterhead.ts";
import { readWorkspaceSettings } from "../workspace_settings/workspace_settings.ts";

/** Who prints a report that is made on request, and when. */
export interface Printing {
  laboratory: Laboratory;
  madeBy: string;
  madeAt: string;
  locale: Locale;
}

export async function readPrinting(db: Db, actor: Actor, locale: Locale): Promise<Printing> {
  const { labName, labAddress, logo } = await readWorkspaceSettings(db, actor);
  const { name, madeBy } = await db.selectFrom(["workspaces as w", "users as u"])
    .select(["w.name", userName("u.id").as("madeBy")])
    .where("w.id", "=", actor.workspaceId).where("u.id", "=", actor.userId).executeTakeFirstOrThrow();
  const laboratory = { name: labName ?? name, address: labAddress, logo };
  return { laboratory, madeBy, madeAt: new Date().toISOString(), locale };
}
