import { z } from "zod";
import { OrganisationDetails } from "./accounts.ts";
import { Done, type Endpoints, Id, Moment, Nothing, text, WholeNumber } from "./endpoint.ts";
import { maybe, Switch } from "./lenient.ts";
import { Invitee } from "./members.ts";
import { ReferenceSummary } from "./workflows.ts";

const WorkspaceName = text(120).min(1);

export const ManagedWorkspace = z.object({
  workspaceId: z.number(),
  workspace: z.string().describe("Its name"),
  trial: z.boolean(),
  owners: z.array(z.string()).describe("Their e-mail addresses"),
  memberCount: z.number(),
  createdAt: Moment,
  ...OrganisationDetails.shape,
});
export type ManagedWorkspace = z.infer<typeof ManagedWorkspace>;

export const NewWorkspace = Invitee.extend({ workspace: WorkspaceName, trial: maybe(Switch) });
export type NewWorkspace = z.output<typeof NewWorkspace>;

export const WorkspaceChange = z.object({
  workspaceId: Id,
  workspace: maybe(WorkspaceName),
  trial: maybe(Switch),
  details: z.partialRecord(OrganisationDetails.keyof(), text(254).nullable()).optional()
    .describe("The organisation's address, numbers and contact. One that is left out stays"),
});
export type WorkspaceChange = z.output<typeof WorkspaceChange>;

export const Account = z.object({
  userId: z.number(),
  email: z.string(),
  name: z.string(),
  isAdmin: z.boolean(),
  invited: z.boolean().describe("No password has been chosen yet"),
  twoFactor: z.boolean(),
  workspaces: z.array(z.string()),
});
export type Account = z.infer<typeof Account>;

export const InstalledReference = ReferenceSummary.extend({
  bytes: z.number().describe("Of all its versions, a file that they share counted once"),
  workflows: z.array(z.object({ workflowId: z.number(), workflowName: z.string(), workspace: z.string() })),
});
export type InstalledReference = z.infer<typeof InstalledReference>;

export const JobState = z.enum(["waiting", "running", "retrying", "failed", "cancelled", "done"]);
export type JobState = z.infer<typeof JobState>;

export const Job = z.object({
  jobId: z.string(),
  queue: z.string(),
  state: JobState,
  workspaceId: z.number().nullable(),
  workspace: z.string().nullable(),
  ids: z.string().describe("What it works on, such as: sample 4 · analysis 7"),
  attempts: z.number(),
  createdAt: Moment,
  startedAt: Moment.nullable(),
  endedAt: Moment.nullable(),
  failure: z.string().nullable().describe(
    "Its step or kind. Never its message, which may name a sample or a file",
  ),
});
export type Job = z.infer<typeof Job>;

export const JobSearch = z.object({
  state: maybe(JobState),
  page: WholeNumber.min(1).default(1),
  pageSize: WholeNumber.min(1).max(200).default(25),
});
export type JobSearch = z.output<typeof JobSearch>;

export const JobPage = z.object({
  jobs: z.array(Job),
  total: z.number(),
  counts: z.array(z.object({ state: JobState, count: z.number() })).describe(
    "Of all jobs, whatever the search",
  ),
});
export type JobPage = z.infer<typeof JobPage>;

export const providerApi = {
  "GET /admin/workspaces": {
    summary: "All workspaces, with their owners",
    access: "admin",
    input: Nothing,
    output: z.object({ workspaces: z.array(ManagedWorkspace) }),
  },
  "POST /admin/workspaces": {
    summary: "Create a workspace and invite its first owner",
    access: "admin",
    input: NewWorkspace,
    output: z.object({ ...Done.shape, workspaceId: z.number() }),
  },
  "PUT /admin/workspaces": {
    summary: "Rename a workspace, or change its edition",
    access: "admin",
    input: WorkspaceChange,
    output: Done,
  },
  "POST /admin/workspace_owner": {
    summary: "Invite another owner into a workspace. Its members list and its audit log show it",
    access: "admin",
    input: Invitee.extend({ workspaceId: Id }),
    output: Done,
  },
  "GET /admin/accounts": {
    summary: "All user accounts",
    access: "admin",
    input: Nothing,
    output: z.object({ accounts: z.array(Account) }),
  },
  "POST /admin/account_reset": {
    summary: "Mail a user a link that sets their password",
    access: "admin",
    input: z.object({ userId: Id }),
    output: Done,
  },
  "DELETE /admin/account_totp": {
    summary: "Switch off two-factor sign-in for a user who has lost it. They are told by mail",
    access: "admin",
    input: z.object({ userId: Id }),
    output: Done,
  },
  "GET /admin/references": {
    summary: "The installed references, with their size and the workflows that use them",
    access: "admin",
    input: Nothing,
    output: z.object({ folder: z.string(), references: z.array(InstalledReference) }),
  },
  "DELETE /admin/references": {
    summary: "Remove a reference that no workflow uses, with all its versions",
    access: "admin",
    input: z.object({ name: text(255) }),
    output: Done,
  },
  "GET /admin/jobs": {
    summary: "Background jobs and their failures, newest first",
    access: "admin",
    input: JobSearch,
    output: JobPage,
  },
} satisfies Endpoints;
