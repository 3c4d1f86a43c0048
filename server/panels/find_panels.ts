import type { Panel, PanelChange } from "../../contract/api/panels.ts";
import type { Actor } from "../accounts/actor.ts";
import { userName } from "../accounts/profile.ts";
import type { Db } from "../db/database.ts";
import { notFound } from "../errors.ts";

export async function listPanels(db: Db, actor: Actor, withRetired = false): Promise<Panel[]> {
  return (await latestVersions(db, actor)).filter(({ retired }) => withRetired || !retired);
}

export async function findPanels(db: Db, actor: Actor, panelIds: number[]): Promise<Panel[]> {
  const panels = panelIds.length > 0 ? await latestVersions(db, actor, panelIds) : [];
  const missing = panelIds.find((id) => !panels.some(({ panelId }) => panelId === id));
  if (missing !== undefined) throw notFound("pseudopanel", missing);
  return panels;
}

/** Latest first. */
export async function panelHistory(db: Db, actor: Actor, panelId: number): Promise<PanelChange[]> {
  await findPanels(db, actor, [panelId]);
  const versions = await db.selectFrom("panelVersions as v")
    .select(["version", "genes", "note", "createdAt as made", userName("v.userId").as("userName")])
    .where("panelId", "=", panelId).orderBy("version", "desc").execute();
  return versions.map((version, index) => {
    const [now, before] = [new Set(version.genes), new Set(versions[index + 1]?.genes)];
    return { ...version, added: [...now.difference(before)], removed: [...before.difference(now)] };
  });
}

function latestVersions(db: Db, actor: Actor, panelIds?: number[]): Promise<Panel[]> {
  return db.selectFrom("panels as p")
    .innerJoin(
      "panelVersions as v",
      (join) => join.onRef("v.panelId", "=", "p.id").onRef("v.version", "=", "p.version"),
    )
    .select(["v.panelId", "p.name", "p.retired", "v.version", "v.genes", "v.note", "v.createdAt as made"])
    .select(userName("v.userId").as("userName"))
    .where("p.workspaceId", "=", actor.workspaceId)
    .$if(panelIds !== undefined, (query) => query.where("p.id", "in", panelIds!))
    .orderBy((eb) => eb.fn("lower", ["p.name"])).execute();
}
