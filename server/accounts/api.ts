import type { accountsApi } from "../../contract/api/accounts.ts";
import type { Handlers } from "../web/handlers.ts";
import { clearSessionCookie } from "../web/session_cookie.ts";
import { joinRole, listRoles, loadProfile } from "./profile.ts";
import { endSession, signIn } from "./sessions.ts";

export const accountHandlers: Handlers<typeof accountsApi> = {
  async "POST /login"({ db, input }) {
    const { token, session } = await signIn(db, input.email, input.password);
    return { token, user: (await loadProfile(db, session)).user };
  },
  async "GET /logout"({ db, session, http }) {
    await endSession(db, session);
    clearSessionCookie(http);
    return { message: "You have signed out." };
  },
  "GET /load_profile": ({ db, session }) => loadProfile(db, session),
  "GET /join_subject": async ({ db, session }) => ({ roles: await listRoles(db, session) }),
  async "POST /join_subject"({ db, session, input }) {
    const { workspaceId, workspace } = await joinRole(db, session, input.roleId);
    return { workspace: { workspaceId, workspace }, message: `You've joined into ${workspace}` };
  },
};
