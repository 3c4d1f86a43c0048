import type { workflowsApi } from "../../contract/api/workflows.ts";
import { TECHNOLOGIES } from "../../contract/workflows.ts";
import type { Handlers } from "../web/handlers.ts";
import { createWorkflow, listWorkflows } from "./workflows.ts";

export const workflowHandlers: Handlers<typeof workflowsApi> = {
  "GET /workflows": async ({ db, actor }) => ({
    workflows: await listWorkflows(db, actor),
    technologies: [...TECHNOLOGIES],
  }),
  "POST /workflows": async ({ services, actor, input }) => ({
    ...await createWorkflow(services, actor, input),
    message: "New workflow has been created.",
  }),
};
