import { z } from "zod";
import { ROLE } from "../roles.ts";
import { Done, type Endpoints, Id, Moment, text } from "./endpoint.ts";

export const Project = z.object({
  projectId: z.number(),
  name: z.string(),
  description: z.string(),
  workflow: z.string().describe("The workflow's name"),
  workflowId: z.number(),
  analysisType: z.number(),
  technologyId: z.number(),
  status: z.number().describe(
    "That of its least advanced sample, leaving out those at -5 or 2 unless all are",
  ),
  statusCounts: z.array(z.object({ status: z.number(), count: z.number() })).describe(
    "Its samples, by status",
  ),
  synthetic: z.boolean().describe("Demo data, made by a generator"),
  created: Moment,
  finished: Moment.nullable(),
});
export type Project = z.infer<typeof Project>;

export const NewProject = z.object({
  name: text(120).nullish().describe("By default the workflow's name and the date"),
  description: text(2000).nullish(),
  newWorkflowId: Id,
  newTechnologyId: Id,
});
export type NewProject = z.infer<typeof NewProject>;

export const projectsApi = {
  "GET /projects": {
    summary: "The workspace's projects, newest first",
    access: ROLE.guest,
    input: z.object({ projectId: Id.default(0).describe("Only this one; 0 for all") }),
    output: z.object({ projects: z.array(Project) }),
  },
  "POST /projects": {
    summary: "Create a project on a workflow",
    access: ROLE.analyst,
    input: NewProject,
    output: z.object({ ...Done.shape, projectId: z.number() }),
  },
} satisfies Endpoints;
