import type { NewProject } from "../../contract/api/projects.ts";
import { TECHNOLOGIES } from "../../contract/workflows.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import { notFound, Refused } from "../errors.ts";
import type { Services } from "../services.ts";

export async function createProject(
  { db, references }: Services,
  actor: Actor,
  project: NewProject,
): Promise<number> {
  const { newWorkflowId: workflowId, newTechnologyId: technologyId } = project;
  if (!TECHNOLOGIES.some((technology) => technology.technologyId === technologyId)) {
    throw new Refused(
      "invalid",
      `There is no sequencer technology ${technologyId}. GET /ra/workflows lists them.`,
    );
  }
  const workflow = await db.selectFrom("workflows").select(["name", "reference"])
    .where("id", "=", workflowId).where("workspaceId", "=", actor.workspaceId).executeTakeFirst();
  if (!workflow) throw notFound("workflow", workflowId);
  const { manifest } = await references.open(workflow.reference);

  return await db.transaction().execute(async (trx) => {
    const { id } = await trx.insertInto("projects").values({
      workspaceId: actor.workspaceId,
      workflowId,
      technologyId,
      name: project.name || `${workflow.name} ${new Date().toISOString().slice(0, 10)}`,
      description: project.description ?? "",
      synthetic: manifest.synthetic,
    }).returning("id").executeTakeFirstOrThrow();
    await recordEvent(trx, actor, "project.create", { projectId: id });
    return id;
  });
}
