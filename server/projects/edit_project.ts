import type { ProjectChange } from "../../contract/api/projects.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { lockProject } from "./find_project.ts";

/** What is left out stays as it is. */
export function editProject(
  db: Db,
  actor: Actor,
  { projectId, name, description }: ProjectChange,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const project = await lockProject(trx, actor, projectId);
    await trx.updateTable("projects")
      .set({ name: name ?? project.name, description: description ?? project.description })
      .where("id", "=", projectId).execute();
    await recordEvent(trx, actor, "project.edit", { projectId });
  });
}
