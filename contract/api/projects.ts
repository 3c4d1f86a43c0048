import { z } from "zod";
import { ROLE } from "../roles.ts";
import { Done, type Endpoints, Id, Moment, text } from "./endpoint.ts";
import { lenient, maybe, valueOrRow } from "./lenient.ts";
import { Contents, Removed, WithResults } from "./samples.ts";

export const Project = z.object({
  projectId: z.number(),
  name: z.string(),
  description: z.string(),
  workflow: z.string().describe("The workflow's name"),
  workflowId: z.number(),
  app: z.string().describe("The workflow's application"),
  analysisType: z.number(),
  technologyId: z.number(),
  status: z.number().describe(
    "That of its least advanced sample, leaving out those at -5 or 2 unless all are",
  ),
  statusCounts: z.array(z.object({ status: z.number(), count: z.number() })).describe(
    "Its samples, by status",
  ),
  cnvStatus: z.number().nullable().describe(
    "1 too few samples, 2 waiting, 3 failed, 5 in progress, 9 finished; absent where the workflow has no CNV analysis",
  ),
  cnvProblem: z.string().nullable().describe("Why the CNV analysis failed"),
  polyT: z.boolean().describe("The workflow genotypes a poly-T tract"),
  synthetic: z.boolean().describe("Demo data, made by a generator"),
  everSignedOut: z.boolean().describe("One of its samples is signed out, or once was"),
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

export const ProjectChange = z.object({
  projectId: Id,
  name: text(120).min(1, "a project needs a name").nullish(),
  description: text(2000).nullish(),
});
export type ProjectChange = z.infer<typeof ProjectChange>;

const ProjectRow = maybe(valueOrRow(Id, "projectId")).describe(
  "In place of id_project: the id, or a row with it",
);

/** What a reanalysis does with each of a project's samples, by name. */
export const Reanalysis = z.object({
  restarted: z.array(z.string()),
  keptAsSigned: z.array(z.string()),
  leftOut: z.array(z.string()).describe("They are stopped, or are running already"),
  feePerSample: z.number().describe("In euro"),
});
export type Reanalysis = z.infer<typeof Reanalysis>;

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
  "PUT /projects": {
    summary: "Change a project's name or description",
    access: ROLE.analyst,
    input: ProjectChange,
    output: Done,
  },
  "GET /project_contents": {
    summary: "What would go if the project were removed",
    access: ROLE.analyst,
    input: z.object({ projectId: Id }),
    output: Contents,
  },
  "DELETE /projects": {
    summary: "Remove a project in which nothing was ever signed out. The answer lists those that are left",
    access: ROLE.analyst,
    input: z.object({ projectId: maybe(Id), project: ProjectRow, withResults: WithResults }),
    output: z.object({ ...Removed.shape, projects: z.array(Project) }),
  },
  "GET /project_reanalysis": {
    summary: "What a reanalysis of the project would do, and its fee",
    access: ROLE.owner,
    input: z.object({ projectId: Id }),
    output: Reanalysis,
  },
  "PATCH /projects": {
    summary: "Analyse a project's samples again. Signed-out ones stay as signed",
    access: ROLE.owner,
    notInTrial: true,
    input: z.object({
      projectId: maybe(Id),
      project: ProjectRow,
      renew: maybe(lenient(ProjectRow, (value) => value === true ? undefined : value)),
    }),
    output: z.object({ ...Done.shape, ...Reanalysis.shape }),
  },
} satisfies Endpoints;
