import type { membersApi } from "../../contract/api/members.ts";
import { requireSignIn } from "../accounts/actor.ts";
import { mailNote } from "../provider/mail_note.ts";
import type { Handlers } from "../web/handlers.ts";
import { changeMember, inviteAgain, inviteMember, removeMember } from "./change_members.ts";
import { listMembers } from "./list_members.ts";

// A personal token changes no member: one that leaked could otherwise let its finder in for good.
export const memberHandlers: Handlers<typeof membersApi> = {
  "GET /members": async ({ db, actor }) => ({ members: await listMembers(db, actor) }),
  async "POST /members"({ services, session, actor, input }) {
    requireSignIn(session);
    const userId = await inviteMember(services, actor, input);
    return { userId, message: `${input.email} has been invited.${mailNote(services.settings)}` };
  },
  async "POST /member_invitation"({ services, session, actor, input }) {
    requireSignIn(session);
    await inviteAgain(services, actor, input.userId);
    return { message: `The member has been invited again.${mailNote(services.settings)}` };
  },
  async "PUT /members"({ db, session, actor, input }) {
    requireSignIn(session);
    await changeMember(db, actor, input);
    return { message: "The member's access has been changed." };
  },
  async "DELETE /members"({ db, session, actor, input }) {
    requireSignIn(session);
    await removeMember(db, actor, input.userId);
    return { message: "The member has been removed." };
  },
};
