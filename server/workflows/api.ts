import type { workflowsApi } from "../../contract/api/workflows.ts";
import { TECHNOLOGIES } from "../../contract/workflows.ts";
import { listReferences } from "../references/describe_reference.ts";
import type { Handlers } from "../web/handlers.ts";
import { deleteWorkflow, updateWorkflow } from "./change_workflow.ts";
import { describeWorkflow } from "./describe_workflow.ts";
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
  async "PUT /workflows"({ db, actor, input }) {
    await updateWorkflow(db, actor, input);
    return { message: "Workflow has been updated." };
  },
  async "DELETE /workflows"({ services, actor, input }) {
    await deleteWorkflow(services, actor, input.workflowId);
    return { message: "Workflow has been removed." };
  },
  "GET /workflow_data": ({ services, actor, input }) => describeWorkflow(services, actor, input.workflowId),
  "GET /references": ({ services }) => listReferences(services.references),
};
