import { z } from "zod";
import { ROLE } from "../roles.ts";
import { APPLICATION_KEYS } from "../workflows.ts";
import { Done, type Endpoints, Id, Moment, Nothing, text } from "./endpoint.ts";
import { lenient, listOf, maybe } from "./lenient.ts";

const Level = lenient(
  z.literal(Object.values(ROLE)),
  (value) => typeof value === "string" ? Number(value) : value,
)
  .describe("1 guest, 2 viewer, 4 analyst, 9 owner");
const Apps = listOf(z.enum(APPLICATION_KEYS), APPLICATION_KEYS.length)
  .refine((apps) => apps.length > 0, "choose at least one application");

/** The names are used only if the address has no account yet. */
export const Invitee = z.object({
  email: text(254),
  firstName: maybe(text(120)),
  lastName: maybe(text(120)),
});
export type Invitee = z.output<typeof Invitee>;

export const NewMember = Invitee.extend({ roleLevel: Level, apps: maybe(Apps).describe("By default all") });
export type NewMember = z.output<typeof NewMember>;

export const MemberChange = z.object({ userId: Id, roleLevel: maybe(Level), apps: maybe(Apps) });
export type MemberChange = z.output<typeof MemberChange>;

export const Member = z.object({
  userId: z.number(),
  email: z.string(),
  roleLevel: z.number(),
  apps: z.array(z.enum(APPLICATION_KEYS)),
  isAdmin: z.boolean().describe("The provider's administrator"),
  lastSignIn: Moment.nullable().describe("When they last entered this workspace. Null while only invited"),
  name: z.string().nullable().describe("Null while only invited"),
  twoFactor: z.boolean().nullable().describe("Null while only invited"),
});
export type Member = z.infer<typeof Member>;

export const membersApi = {
  "GET /members": {
    summary: "The workspace's members",
    access: ROLE.owner,
    input: Nothing,
    output: z.object({ members: z.array(Member) }),
  },
  "POST /members": {
    summary: "Give an e-mail address a role in the workspace, and invite it",
    access: ROLE.owner,
    input: NewMember,
    output: z.object({ ...Done.shape, userId: z.number() }),
  },
  "POST /member_invitation": {
    summary: "Invite a member again who has not entered the workspace yet",
    access: ROLE.owner,
    input: z.object({ userId: Id }),
    output: Done,
  },
  "PUT /members": {
    summary: "Change a member's role or applications. It counts from their next request",
    access: ROLE.owner,
    input: MemberChange,
    output: Done,
  },
  "DELETE /members": {
    summary: "Remove a member, ending their sign-ins and tokens in this workspace",
    access: ROLE.owner,
    input: z.object({ userId: Id }),
    output: Done,
  },
} satisfies Endpoints;
