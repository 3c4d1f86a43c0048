import type { ApiClient } from "../../../client/api_client.ts";
import type { NewProject } from "../../../contract/api/projects.ts";
import type { Workflow } from "../../../contract/api/workflows.ts";
import { choose, type Identify, listChoices, match } from "../choose.ts";
import { identifyProject } from "../look_up.ts";

export interface ProjectOptions {
  project: string;
  workflow?: string;
  technology?: string;
}

/** A project that is there, or what to create. */
export type TargetProject =
  & { name: string; workflow: string }
  & (
    | { projectId: number }
    | { create: NewProject }
  );

const identifyWorkflow: Identify<Workflow> = ({ workflowId, workflowName }) => [workflowId, workflowName];

export async function targetProject(api: ApiClient, options: ProjectOptions): Promise<TargetProject> {
  const { projects } = await api.call("GET /projects", {});
  const { workflows, technologies } = await api.call("GET /workflows", {});
  const named = options.workflow === undefined
    ? undefined
    : choose("workflow", options.workflow, workflows, identifyWorkflow);
  const technology = options.technology === undefined ? technologies[0] : choose(
    "technology",
    options.technology.toLowerCase(),
    technologies,
    ({ technologyId, name }) => [technologyId, name.toLowerCase()],
  );

  const find = /^id:\d+$/.test(options.project) ? choose : match;
  const project = find("project", options.project, projects, identifyProject);
  if (project && named && named.workflowId !== project.workflowId) {
    throw new Error(
      `Project ${project.name} runs on workflow ${project.workflow}, not ${named.workflowName}. ` +
        "Leave --workflow out, or name a new project.",
    );
  }
  if (project) return project;

  const name = options.project.trim().replace(/^name:/, "");
  if (name === "") throw new Error("The project's name is empty.");
  const { workflowId, workflowName } = named ?? onlyWorkflow(workflows);
  return {
    name,
    workflow: workflowName,
    create: { name, newWorkflowId: workflowId, newTechnologyId: technology.technologyId },
  };
}

function onlyWorkflow(workflows: Workflow[]): Workflow {
  if (workflows.length === 1) return workflows[0];
  throw new Error(
    workflows.length === 0
      ? "A new project needs a workflow, and this workspace has none. Add one with: readout workflow add"
      : `A new project needs a workflow. Give --workflow one of:${listChoices(workflows, identifyWorkflow)}`,
  );
}
