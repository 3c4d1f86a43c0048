import { sql } from "kysely";
import type { Panel, PanelContent } from "../../contract/api/panels.ts";
import { diagnose } from "../../genomics/formats/table/read_gene_list.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { symbolOf, workspaceCatalogues } from "../filters/catalogues.ts";
import type { Services } from "../services.ts";
import { findPanels } from "./find_panels.ts";

export async function createPanel(
  services: Services,
  actor: Actor,
  name: string,
  content: PanelContent,
): Promise<Panel> {
  const genes = await checkedGenes(services, actor, content);
  return await changePanels(services.db, actor, "panel.create", async (trx) => {
    await requireFreeName(trx, actor, name);
    const { id: panelId } = await trx.insertInto("panels").values({
      workspaceId: actor.workspaceId,
      name,
      version: 1,
    })
      .returning("id").executeTakeFirstOrThrow();
    await trx.insertInto("panelVersions")
      .values({ panelId, version: 1, genes, note: content.note ?? "", userId: actor.userId }).execute();
    return panelId;
  });
}

export async function revisePanel(
  services: Services,
  actor: Actor,
  { panelId, version: seenVersion, ...content }: PanelContent & { panelId: number; version?: number },
): Promise<Panel> {
  const genes = await checkedGenes(services, actor, content);
  return await changePanels(services.db, actor, "panel.revise", async (trx) => {
    const [latest] = await findPanels(trx, actor, [panelId]);
    if (latest.retired) throw new Refused("conflict", `${latest.name} is retired. Restore it to change it.`);
    if (seenVersion !== undefined && seenVersion !== latest.version) {
      throw new Refused(
        "conflict",
        `${latest.userName} has meanwhile saved version ${latest.version} of ${latest.name}. Look at it, then make your change again.`,
      );
    }
    const version = latest.version + 1;
    await trx.insertInto("panelVersions")
      .values({ panelId, version, genes, note: content.note ?? "", userId: actor.userId }).execute();
    await trx.updateTable("panels").set({ version }).where("id", "=", panelId).execute();
    return panelId;
  });
}

/** Renames, retires or restores. */
export function relabelPanel(
  db: Db,
  actor: Actor,
  { panelId, name, retired }: { panelId: number; name?: string; retired?: boolean },
): Promise<Panel> {
  const action = retired === undefined ? "panel.rename" : retired ? "panel.retire" : "panel.restore";
  return changePanels(db, actor, action, async (trx) => {
    const [panel] = await findPanels(trx, actor, [panelId]);
    if (name) await requireFreeName(trx, actor, name, panelId);
    await trx.updateTable("panels").set({ name: name ?? panel.name, retired: retired ?? panel.retired })
      .where("id", "=", panelId).execute();
    return panelId;
  });
}

/** A symbol that no reference has would match no call, and so hide its gene's variants without a word. */
async function checkedGenes(
  services: Services,
  actor: Actor,
  { genes, keepUnknown }: PanelContent,
): Promise<string[]> {
  const catalogues = await workspaceCatalogues(services, actor);
  const refused = genes.filter((gene) => !symbolOf(catalogues, gene)).map(diagnose)
    .filter(({ cause }) => cause === "date" || !keepUnknown);
  if (refused.length > 0) {
    throw new Refused("invalid", `genes is not valid: ${refused.map(({ message }) => message).join(" ")}`);
  }
  return [...new Set(genes.map((gene) => symbolOf(catalogues, gene) ?? gene))].sort();
}

/** One change to a workspace's pseudopanels at a time, so that what it checked still holds when it writes. */
function changePanels(
  db: Db,
  actor: Actor,
  action: `panel.${string}`,
  change: (trx: Db) => Promise<number>,
): Promise<Panel> {
  return db.transaction().execute(async (trx) => {
    await sql`select pg_advisory_xact_lock(hashtext('panels'), ${actor.workspaceId})`.execute(trx);
    const [panel] = await findPanels(trx, actor, [await change(trx)]);
    await recordEvent(trx, actor, action, { panelId: panel.panelId, version: panel.version });
    return panel;
  });
}

async function requireFreeName(trx: Db, actor: Actor, name: string, ownId = 0): Promise<void> {
  const taken = await trx.selectFrom("panels").select(["name", "retired"]).where(
    "workspaceId",
    "=",
    actor.workspaceId,
  )
    .where(sql<boolean>`lower(name) = lower(${name})`).where("id", "!=", ownId).executeTakeFirst();
  if (!taken) return;
  const kind = taken.retired ? "retired pseudopanel" : "pseudopanel";
  throw new Refused("conflict", `There already is a ${kind} named ${taken.name}. Choose another name.`);
}
