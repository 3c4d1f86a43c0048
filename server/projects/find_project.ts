import type { Selectable } from "kysely";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import type { Tables } from "../db/tables.ts";
import { notFound } from "../errors.ts";

export type ProjectRow = Selectable<Tables["projects"]>;

export async function findProject(db: Db, actor: Actor, projectId: number): Promise<ProjectRow> {
  const project = await db.selectFrom("projects").selectAll()
    .where("id", "=", projectId).where("workspaceId", "=", actor.workspaceId).executeTakeFirst();
  if (!project) throw notFound("project", projectId);
  return project;
}
