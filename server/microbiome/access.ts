import type { MicrobiomeAccess } from "../../contract/api/microbiome.ts";
import type { Actor, Session } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import type { SiteSettings } from "../site_settings.ts";

export async function microbiomeAccess(db: Db, site: SiteSettings, actor: Actor): Promise<MicrobiomeAccess> {
  const mayPrint = (await printingWorkspaces(db, site)).includes(actor.workspaceId);
  return { mayPrint, hasMetadata: hasMetadata(site, actor) };
}

export function hasMetadata(site: SiteSettings, { workspaceId }: Actor): boolean {
  return workspaceId < site.microbiomeMetadataBelow;
}

/** The ids of the workspaces that may print microbiome reports. */
export async function printingWorkspaces(db: Db, site: SiteSettings): Promise<number[]> {
  const workspaces = await db.selectFrom("workspaces as w")
    .leftJoin("microbiomeReportChoices as c", "c.workspaceId", "w.id")
    .select(["w.id", "c.mayPrint"]).orderBy("w.id").execute();
  return workspaces
    .filter(({ id, mayPrint }, index) =>
      mayPrint ?? (index === 0 || site.microbiomeReportWorkspaces.includes(id))
    )
    .map(({ id }) => id);
}

export function choosePrinting(
  db: Db,
  { userId }: Session,
  workspaceId: number,
  mayPrint: boolean,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await trx.selectFrom("workspaces").select("id").where("id", "=", workspaceId)
      .executeTakeFirstOrThrow(() => new Refused("not_found", `There is no workspace ${workspaceId}.`));
    await trx.insertInto("microbiomeReportChoices").values({ workspaceId, mayPrint })
      .onConflict((conflict) => conflict.column("workspaceId").doUpdateSet({ mayPrint })).execute();
    const action = mayPrint ? "provider.allow_microbiome_reports" : "provider.stop_microbiome_reports";
    await recordEvent(trx, { userId, workspaceId }, action);
    await recordEvent(trx, { userId }, action, { workspaceId });
  });
}
