import type { projectsApi } from "../../contract/api/projects.ts";
import { Refused } from "../errors.ts";
import { readContents } from "../samples/contents.ts";
import type { Handlers } from "../web/handlers.ts";
import { createProject } from "./create_project.ts";
import { editProject } from "./edit_project.ts";
import { listProjects } from "./list_projects.ts";
import { previewReanalysis, reanalyseProject } from "./reanalyse_project.ts";
import { removeProject } from "./remove_project.ts";

export const projectHandlers: Handlers<typeof projectsApi> = {
  "GET /projects": async ({ db, actor, input }) => ({
    projects: await listProjects(db, actor, input.projectId),
  }),
  "POST /projects": async ({ services, actor, input }) => ({
    projectId: await createProject(services, actor, input),
    message: "New project has been created.",
  }),
  async "PUT /projects"({ db, actor, input }) {
    await editProject(db, actor, input);
    return { message: "Project has been updated." };
  },
  "GET /project_contents": ({ db, actor, input }) => readContents(db, actor, input),
  async "DELETE /projects"({ services, db, actor, input }) {
    await removeProject(services, actor, onlyId(input.projectId, input.project), input.withResults);
    return { status: 1, projects: await listProjects(db, actor), message: "Project has been removed." };
  },
  "GET /project_reanalysis": ({ services, actor, input }) =>
    previewReanalysis(services, actor, input.projectId),
  "PATCH /projects": ({ services, actor, input }) =>
    reanalyseProject(services, actor, onlyId(input.projectId, input.project, input.renew)),
};

function onlyId(...spellings: (number | undefined)[]): number {
  const [id, ...others] = new Set(spellings.filter((id) => id !== undefined));
  if (id === undefined || others.length > 0) throw new Refused("invalid", "Name one project, by id_project.");
  return id;
}
