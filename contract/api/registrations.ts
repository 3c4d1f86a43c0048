import { z } from "zod";
import { MAX_PASSWORD_LENGTH } from "../account_rules.ts";
import { APPLICATION_KEYS } from "../workflows.ts";
import { Done, type Endpoints, Id, Moment, Nothing, text } from "./endpoint.ts";
import { maybe, Switch } from "./lenient.ts";

const Name = maybe(text(120));
const Email = maybe(text(254));
const Password = maybe(z.string().max(MAX_PASSWORD_LENGTH));

export const RegistrationForm = z.object({
  acceptTerms: maybe(Switch),

  workspace: Name.describe("The organisation's name"),
  street: Name,
  city: Name,
  zip: maybe(z.coerce.string<string | number>().pipe(text(20))),
  country: Name,
  fastgen: maybe(Switch).describe("Asks for Fastgen. With both modules left out, both are asked for"),
  vlassay: maybe(Switch).describe("Asks for the other applications"),
  user1Email: Email,
  user1Name: Name,
  user1Surname: Name,
  user2Email: Email,
  user2Name: Name,
  user2Surname: Name,
  user3Email: Email,
  user3Name: Name,
  user3Surname: Name,

  email: Email.describe("This field and those after it register one person in place of an organisation"),
  titleBefore: Name,
  firstName: Name,
  lastName: Name,
  titleAfter: Name,
  phone: maybe(text(40)),
  password: Password,
  verify: Password,
});
export type RegistrationForm = z.output<typeof RegistrationForm>;

export const Applicant = z.object({
  email: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  titleBefore: z.string().nullable(),
  titleAfter: z.string().nullable(),
  phone: z.string().nullable(),
});
export type Applicant = z.infer<typeof Applicant>;

export const Registration = z.object({
  registrationId: z.number(),
  status: z.enum(["pending", "approved", "rejected"]),
  name: z.string().describe("Of the organisation, or of the one person"),
  street: z.string().nullable(),
  city: z.string().nullable(),
  postCode: z.string().nullable(),
  country: z.string().nullable(),
  apps: z.array(z.enum(APPLICATION_KEYS)),
  people: z.array(Applicant).describe("The first becomes the owner, the others analysts"),
  reason: z.string().nullable().describe("Why it was rejected"),
  workspaceId: z.number().nullable().describe("The workspace that its approval created"),
  createdAt: Moment,
  decidedAt: Moment.nullable(),
});
export type Registration = z.infer<typeof Registration>;

export const Approval = z.object({
  registrationId: Id,
  trial: maybe(Switch).describe("Gives the workspace the trial edition"),
  apps: maybe(z.array(z.enum(APPLICATION_KEYS)).max(APPLICATION_KEYS.length))
    .describe("In place of those that were asked for"),
});
export type Approval = z.output<typeof Approval>;

export const registrationsApi = {
  "POST /registration": {
    summary: "Ask for a workspace, as an organisation with up to three users or as one person",
    access: "public",
    input: RegistrationForm,
    output: z.object({ ...Done.shape, status: z.literal(1) }),
  },
  "GET /admin/registrations": {
    summary: "All registrations: the pending ones first, then the newest",
    access: "admin",
    input: Nothing,
    output: z.object({ registrations: z.array(Registration) }),
  },
  "POST /admin/registration_approve": {
    summary: "Create a registration's workspace and invite its users",
    access: "admin",
    input: Approval,
    output: z.object({ ...Done.shape, workspaceId: z.number() }),
  },
  "POST /admin/registration_reject": {
    summary: "Turn a registration down. A reason is mailed to its first user; without one, no mail is sent",
    access: "admin",
    input: z.object({ registrationId: Id, reason: maybe(text(1000)) }),
    output: Done,
  },
} satisfies Endpoints;
