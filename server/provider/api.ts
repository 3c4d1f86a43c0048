import type { providerApi } from "../../contract/api/provider.ts";
import type { Handlers } from "../web/handlers.ts";
import { listAccounts, removeSecondFactor, resetAccount } from "./accounts.ts";
import { listJobs } from "./list_jobs.ts";
import { mailNote } from "./mail_note.ts";
import { listInstalledReferences, removeReference } from "./references.ts";
import { addOwner, addWorkspace, changeWorkspace, listWorkspaces } from "./workspaces.ts";

export const providerHandlers: Handlers<typeof providerApi> = {
  "GET /admin/workspaces": async ({ db }) => ({ workspaces: await listWorkspaces(db) }),
  "POST /admin/workspaces": async ({ services, session, input }) => ({
    workspaceId: await addWorkspace(services, session, input),
    message: `The workspace has been created and its owner invited.${mailNote(services.settings)}`,
  }),
  async "PUT /admin/workspaces"({ db, session, input }) {
    await changeWorkspace(db, session, input);
    return { message: "The workspace has been saved." };
  },
  async "POST /admin/workspace_owner"({ services, session, input: { workspaceId, ...owner } }) {
    await addOwner(services, session, workspaceId, owner);
    return { message: `${owner.email} is now an owner.${mailNote(services.settings)}` };
  },

  "GET /admin/accounts": async ({ db }) => ({ accounts: await listAccounts(db) }),
  async "POST /admin/account_reset"({ services, session, input }) {
    await resetAccount(services, session, input.userId);
    return { message: `A reset link has been made for the user.${mailNote(services.settings)}` };
  },
  async "DELETE /admin/account_totp"({ services, session, input }) {
    await removeSecondFactor(services, session, input.userId);
    return { message: "The user's two-factor sign-in is off." };
  },

  "GET /admin/references": async ({ services }) => ({
    folder: services.references.folder(""),
    references: await listInstalledReferences(services),
  }),
  async "DELETE /admin/references"({ services, session, input: { name } }) {
    await removeReference(services, session, name);
    return { message: `The reference ${name} has been removed.` };
  },

  "GET /admin/jobs": ({ db, input }) => listJobs(db, input),
};
