import type { accountsApi } from "../../contract/api/accounts.ts";
import type { twoFactorApi } from "../../contract/api/two_factor.ts";
import { Refused } from "../errors.ts";
import type { Handlers } from "../web/handlers.ts";
import { clientAddress, headerToken } from "../web/request_scope.ts";
import { clearSessionCookie } from "../web/session_cookie.ts";
import { notSignedIn } from "./actor.ts";
import { changePassword } from "./change_password.ts";
import { requestReset, RESET_REQUESTED } from "./password_links.ts";
import { joinRole, listRoles, loadProfile, loadUser, saveProfile } from "./profile.ts";
import { endSession, findSession } from "./sessions.ts";
import { signIn } from "./sign_in.ts";
import {
  confirmTotp,
  readTotp,
  readTotpRequirement,
  renewRecoveryCodes,
  requireTotp,
  startTotp,
  switchOffOwnTotp,
} from "./two_factor.ts";

export const accountHandlers: Handlers<typeof accountsApi & typeof twoFactorApi> = {
  async "POST /login"({ services, db, http, input }) {
    const outcome = await signIn(services, input, clientAddress(services, http));
    if ("secondStep" in outcome) {
      throw new Refused("code_required", "Give the code from your authenticator app, or a recovery code.");
    }
    return { token: outcome.token, user: await loadUser(db, outcome.userId) };
  },
  async "PATCH /login"({ services, http, input }) {
    await requestReset(services, input.email, clientAddress(services, http));
    return { message: RESET_REQUESTED };
  },
  async "GET /verify_token"({ db, input: { token } }) {
    if (!await findSession(db, token)) throw notSignedIn();
    return { token };
  },
  async "GET /logout"({ db, session, http }) {
    await endSession(db, session);
    clearSessionCookie(http);
    return { message: "You have signed out." };
  },
  "POST /test": () => ({ status: 1, message: "You are signed in." }),
  async "POST /change_password"({ services, session, input }) {
    await changePassword(services, session, input.newPassword, input.repeatedPassword);
    return {
      changed: 1,
      message: "Password has changed.",
      note: "Your other sign-ins and your personal tokens have ended.",
    };
  },
  "GET /load_profile": async ({ db, session, http }) => ({
    ...await loadProfile(db, session),
    token: headerToken(http) ?? null,
  }),
  "PUT /profile": async ({ db, session, input }) => ({
    user: await saveProfile(db, session, input),
    message: "Your profile has been saved.",
  }),
  "GET /join_subject": async ({ db, session }) => ({ roles: await listRoles(db, session) }),
  async "POST /join_subject"({ db, session, input }) {
    const membership = await joinRole(db, session, input.roleId);
    return { ...membership, message: `You've joined into ${membership.workspace.workspace}` };
  },

  "GET /totp": ({ db, session }) => readTotp(db, session.userId),
  "POST /totp": ({ db, session }) => startTotp(db, session),
  "PUT /totp": async ({ services, session, input }) => ({
    recoveryCodes: await confirmTotp(services, session, input.code),
    message: "Two-factor sign-in is on. Your other sign-ins have ended.",
  }),
  async "DELETE /totp"({ services, session, input }) {
    await switchOffOwnTotp(services, session, input.code);
    return { message: "Two-factor sign-in is off." };
  },
  "POST /recovery_codes": async ({ services, session, input }) => ({
    recoveryCodes: await renewRecoveryCodes(services, session, input.code),
    message: "Your earlier recovery codes no longer work.",
  }),
  "GET /totp_requirement": ({ db, actor }) => readTotpRequirement(db, actor),
  async "PUT /totp_requirement"({ db, actor, input: { required } }) {
    await requireTotp(db, actor, required);
    return { message: `Two-factor sign-in is ${required ? "now" : "no longer"} required in this workspace.` };
  },
};
