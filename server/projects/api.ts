import type { projectsApi } from "../../contract/api/projects.ts";
import type { Handlers } from "../web/handlers.ts";
import { createProject } from "./create_project.ts";
import { listProjects } from "./list_projects.ts";

export const projectHandlers: Handlers<typeof projectsApi> = {
  "GET /projects": async ({ db, actor, input }) => ({
    projects: await listProjects(db, actor, input.projectId),
  }),
  "POST /projects": async ({ services, actor, input }) => ({
    projectId: await createProject(services, actor, input),
    message: "New project has been created.",
  }),
};
