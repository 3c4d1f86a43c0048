import { z } from "zod";
import { ROLE } from "../roles.ts";
import { Done, type Endpoints, Nothing, text } from "./endpoint.ts";
import { Switch } from "./lenient.ts";

const Code = z.object({ code: text(40) });
const RecoveryCodes = z.object({
  ...Done.shape,
  recoveryCodes: z.array(z.string()).describe("Each works once. They are not shown again"),
});

export const TotpState = z.object({
  enabled: z.boolean(),
  recoveryCodesLeft: z.number(),
  requiredBy: z.array(z.string()).describe("The names of the user's workspaces that require it"),
});
export type TotpState = z.infer<typeof TotpState>;

export const twoFactorApi = {
  "GET /totp": {
    summary: "Whether the user signs in with a second factor",
    access: "user",
    input: Nothing,
    output: TotpState,
  },
  "POST /totp": {
    summary: "Make a secret for an authenticator app. It counts once a code has confirmed it",
    access: "user",
    input: Nothing,
    output: z.object({
      secret: z.string(),
      uri: z.string(),
      qrRows: z.array(z.string()).describe("The QR code of the URI, with 1 for a dark module"),
    }),
  },
  "PUT /totp": {
    summary: "Switch two-factor sign-in on with a code from the app. The user's other sign-ins end",
    access: "user",
    input: Code,
    output: RecoveryCodes,
  },
  "DELETE /totp": {
    summary: "Switch two-factor sign-in off, with a code from the app or a recovery code",
    access: "user",
    input: Code,
    output: Done,
  },
  "POST /recovery_codes": {
    summary: "Replace the recovery codes, with a code from the app or a recovery code",
    access: "user",
    input: Code,
    output: RecoveryCodes,
  },
  "GET /totp_requirement": {
    summary: "Whether the workspace requires two-factor sign-in, and how many members lack it",
    access: ROLE.owner,
    input: Nothing,
    output: z.object({ required: z.boolean(), membersWithout: z.number() }),
  },
  "PUT /totp_requirement": {
    summary: "Require two-factor sign-in of the workspace's members, or stop requiring it",
    access: ROLE.owner,
    input: z.object({ required: Switch }),
    output: Done,
  },
} satisfies Endpoints;
