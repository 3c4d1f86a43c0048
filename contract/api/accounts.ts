import { z } from "zod";
import { type Application, APPLICATION_KEYS } from "../workflows.ts";
import { Done, type Endpoints, Id, Nothing, text } from "./endpoint.ts";

export const User = z.object({
  userId: z.number(),
  email: z.string(),
  firstName: z.string(),
  lastName: z.string(),
});
export type User = z.infer<typeof User>;

export const Workspace = z.object({ workspaceId: z.number(), workspace: z.string().describe("Its name") });
export type Workspace = z.infer<typeof Workspace>;

export const Role = z.object({ ...Workspace.shape, roleId: z.number(), roleLevel: z.number() });
export type Role = z.infer<typeof Role>;

/** Whether the user may open each application in the active workspace. */
const Apps = z.object(
  Object.fromEntries(APPLICATION_KEYS.map((key) => [key, z.boolean()])) as Record<Application, z.ZodBoolean>,
);

export const Profile = z.object({
  user: User,
  workspace: Workspace.nullable(),
  roleLevel: z.number(),
  apps: Apps,
  trial: z.boolean().describe("The workspace has the trial edition"),
  isAdmin: z.boolean().describe("The provider's administrator"),
});
export type Profile = z.infer<typeof Profile>;

export const accountsApi = {
  "POST /login": {
    summary: "Sign in. The token starts in the workspace that the user last chose.",
    access: "public",
    input: z.object({ email: text(254), password: z.string().max(1024) }),
    output: z.object({ token: z.string(), user: User }),
  },
  "GET /logout": {
    summary: "Sign out, revoking the token",
    access: "user",
    input: Nothing,
    output: Done,
  },
  "GET /load_profile": {
    summary: "The signed-in user and their active workspace",
    access: "user",
    input: Nothing,
    output: Profile,
  },
  "GET /join_subject": {
    summary: "The user's roles, one per workspace",
    access: "user",
    input: Nothing,
    output: z.object({ roles: z.array(Role) }),
  },
  "POST /join_subject": {
    summary: "Make one of the user's roles the active one for this token",
    access: "user",
    input: z.object({ roleId: Id }),
    output: z.object({ ...Done.shape, workspace: Workspace }),
  },
} satisfies Endpoints;
