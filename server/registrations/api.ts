import type { registrationsApi } from "../../contract/api/registrations.ts";
import { mailNote } from "../provider/mail_note.ts";
import type { Handlers } from "../web/handlers.ts";
import { clientAddress } from "../web/request_scope.ts";
import { approveRegistration, listRegistrations, rejectRegistration } from "./decide_registration.ts";
import { register, REGISTERED } from "./register.ts";

export const registrationHandlers: Handlers<typeof registrationsApi> = {
  async "POST /registration"({ services, http, input }) {
    await register(services, input, clientAddress(services, http));
    return { status: 1, message: REGISTERED };
  },
  "GET /admin/registrations": async ({ db }) => ({ registrations: await listRegistrations(db) }),
  "POST /admin/registration_approve": async ({ services, session, input }) => ({
    workspaceId: await approveRegistration(services, session, input),
    message: `The workspace has been created and its users invited.${mailNote(services.settings)}`,
  }),
  async "POST /admin/registration_reject"({ services, session, input }) {
    await rejectRegistration(services, session, input);
    return { message: "The registration has been rejected." };
  },
};
