import { z } from "zod";
import { MAX_PASSWORD_LENGTH } from "../account_rules.ts";
import { type Application, APPLICATION_KEYS } from "../workflows.ts";
import { Done, type Endpoints, Id, Nothing, text } from "./endpoint.ts";
import { maybe, valueOrRow } from "./lenient.ts";

const Detail = z.string().nullable();
const Password = z.string().max(MAX_PASSWORD_LENGTH);

export const User = z.object({
  userId: z.number(),
  email: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  titleBefore: Detail,
  titleAfter: Detail,
  nick: Detail,
  phone: Detail,
  lastRoleId: z.number().nullable(),
});
export type User = z.infer<typeof User>;

export const Workspace = z.object({ workspaceId: z.number(), workspace: z.string().describe("Its name") });
export type Workspace = z.infer<typeof Workspace>;

export const OrganisationDetails = z.object({
  street: Detail,
  city: Detail,
  postCode: Detail,
  country: Detail,
  companyNumber: Detail,
  vatNumber: Detail,
  phone: Detail,
  email: Detail,
});
export type OrganisationDetails = z.infer<typeof OrganisationDetails>;

export const Organisation = z.object({ ...Workspace.shape, ...OrganisationDetails.shape });

export const Role = z.object({ ...Workspace.shape, roleId: z.number(), roleLevel: z.number() });
export type Role = z.infer<typeof Role>;

/** Whether the user may open each application in the active workspace. */
const Apps = z.object(
  Object.fromEntries(APPLICATION_KEYS.map((key) => [key, z.boolean()])) as Record<Application, z.ZodBoolean>,
);

export const Profile = z.object({
  user: User,
  workspace: Organisation.nullable(),
  roleLevel: z.number(),
  apps: Apps,
  trial: z.boolean().describe("The workspace has the trial edition"),
  isAdmin: z.boolean().describe("The provider's administrator"),
  needsTotp: z.boolean().describe("The chosen workspace stays closed until two-factor sign-in is set up"),
});
export type Profile = z.infer<typeof Profile>;

export const Credentials = z.object({
  email: maybe(text(254)),
  password: maybe(Password),
  code: maybe(text(40)).describe("From the authenticator app, or a recovery code"),
});
export type Credentials = z.output<typeof Credentials>;

export const ProfileChange = z.object({
  firstName: text(120).optional(),
  lastName: text(120).optional(),
  titleBefore: text(120).nullish(),
  titleAfter: text(120).nullish(),
  nick: text(120).nullish(),
  phone: text(40).nullish(),
});
export type ProfileChange = z.output<typeof ProfileChange>;

export const accountsApi = {
  "POST /login": {
    summary: "Sign in, in the workspace last chosen. The error code_required asks for the second factor",
    access: "public",
    input: Credentials,
    output: z.object({ token: z.string(), user: User }),
  },
  "PATCH /login": {
    summary: "Ask for a link to reset a forgotten password. The answer is the same for any address",
    access: "public",
    input: z.object({ email: maybe(text(254)) }),
    output: Done,
  },
  "GET /verify_token": {
    summary: "Answer with the token if it is valid",
    access: "public",
    input: z.object({ token: text(200) }),
    output: z.object({ token: z.string() }),
  },
  "GET /logout": {
    summary: "Sign out, revoking the token",
    access: "user",
    input: Nothing,
    output: Done,
  },
  "POST /test": {
    summary: "Check that the server answers and the token is valid",
    access: "user",
    input: Nothing,
    output: z.object({ ...Done.shape, status: z.literal(1) }),
  },
  "POST /change_password": {
    summary: "Change the password. The user's other sign-ins and all their personal tokens end",
    access: "user",
    input: z.object({ newPassword: maybe(Password), repeatedPassword: maybe(Password) }),
    output: z.object({ ...Done.shape, changed: z.literal(1), note: z.string().describe("What else ended") }),
  },
  "GET /load_profile": {
    summary: "The signed-in user and their active workspace",
    access: "user",
    input: Nothing,
    output: z.object({
      ...Profile.shape,
      token: z.string().nullable().describe("As sent in Authorization. A cookie is never given away"),
    }),
  },
  "PUT /profile": {
    summary: "Change the user's own details. Fields that are left out stay as they are",
    access: "user",
    input: ProfileChange,
    output: z.object({ ...Done.shape, user: User }),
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
    input: z.object({ roleId: valueOrRow(Id, "roleId") }),
    output: z.object({ ...Done.shape, workspace: Organisation, apps: Apps, roleLevel: z.number() }),
  },
} satisfies Endpoints;
