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

/** As `findProject`, and holds it until the transaction ends. Take it before any of its samples. */
export async function lockProject(trx: Db, actor: Actor, projectId: number): Promise<ProjectRow> {
  // A stronger lock would deadlock with an analysis that holds its sample and adds a file to the project.
  await trx.selectFrom("projects").where("id", "=", projectId).where("workspaceId", "=", actor.workspaceId)
    .forNoKeyUpdate().execute();
  return await findProject(trx, actor, projectId);
}
