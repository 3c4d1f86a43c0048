import { z } from "zod";
import { ROLE } from "../roles.ts";
import { Done, type Endpoints, Id, Moment, Nothing, text, WholeNumber } from "./endpoint.ts";
import { maybe } from "./lenient.ts";

export const ApiToken = z.object({
  tokenId: z.number(),
  name: z.string(),
  workspace: z.string().describe("The one workspace that it opens"),
  createdAt: Moment,
  expiresAt: Moment,
  expired: z.boolean(),
  lastUsedAt: Moment.nullable().describe("Exact to a minute"),
});
export type ApiToken = z.infer<typeof ApiToken>;

export const NewApiToken = z.object({
  name: text(80).min(1),
  days: maybe(WholeNumber.min(1).max(365)).describe("Until it expires; by default 90"),
});
export type NewApiToken = z.output<typeof NewApiToken>;

export const apiTokensApi = {
  "GET /api_tokens": {
    summary: "The user's personal tokens, in all their workspaces",
    access: "user",
    input: Nothing,
    output: z.object({ tokens: z.array(ApiToken) }),
  },
  "POST /api_tokens": {
    summary: "Make a personal token with the user's role in the active workspace. It is shown this once",
    access: ROLE.guest,
    input: NewApiToken,
    output: z.object({ tokenId: z.number(), token: z.string(), expiresAt: Moment }),
  },
  "DELETE /api_tokens": {
    summary: "Revoke one of the user's personal tokens",
    access: "user",
    input: z.object({ tokenId: Id }),
    output: Done,
  },
} satisfies Endpoints;
