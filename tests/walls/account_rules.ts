import { ADMIN } from "../support/test_server.ts";
import { admin, anyone, costly, guest, last, owner, refused, searches, user } from "./rule.ts";

const NEW_PASSWORD = "another long passphrase";
const code = { code: "000000" };

/** The calls about accounts and the installation. */
export const ACCOUNT_RULES = {
  "POST /login": costly(anyone(ADMIN)),
  "PATCH /login": anyone({ email: "nobody@example.org" }),
  "GET /verify_token": refused(/sign|token/i, anyone({ token: "made-up" })),
  "POST /registration": anyone({
    acceptTerms: true,
    user1Email: "a@example.org",
    user2Email: "b@example.org",
    user3Email: "c@example.org",
  }),

  "GET /logout": user(),
  "POST /test": user(),
  "GET /load_profile": user(),
  "PUT /profile": user(),
  "GET /join_subject": user(),
  "POST /join_subject": user(({ roleId }) => ({ roleId })),
  "GET /user_setup": user(),
  "POST /user_setup": user({ gridPageSize: 50 }),
  "GET /totp": user(),
  "POST /totp": user(),
  "PUT /totp": refused(/code|attempts/i, user(code)),
  "DELETE /totp": refused(/two-factor|code|attempts/i, user(code)),
  "POST /recovery_codes": refused(/two-factor|code|attempts/i, user(code)),
  "GET /api_tokens": user(),
  "POST /api_tokens": guest({ name: "Pipeline" }),
  "DELETE /api_tokens": last(user(({ tokenId }) => ({ tokenId }))),
  "POST /change_password": last(costly(user({ newPassword: NEW_PASSWORD, repeatedPassword: NEW_PASSWORD }))),

  "GET /members": owner(),
  "POST /members": owner({ email: "colleague@example.org", roleLevel: 2 }),
  "POST /member_invitation": owner(({ invitedUserId }) => ({ userId: invitedUserId })),
  "PUT /members": owner(({ spareUserId }) => ({ userId: spareUserId, roleLevel: 1 })),
  "DELETE /members": last(owner(({ spareUserId }) => ({ userId: spareUserId }))),
  "GET /totp_requirement": owner(),
  "PUT /totp_requirement": last(owner({ required: false })),
  "GET /audit": searches(owner({}, ({ spareUserId }) => ({ userId: spareUserId }))),
  "GET /audit_export": searches(owner({}, ({ patientId }) => ({ objectId: patientId }))),

  "GET /admin/registrations": admin(),
  "POST /admin/registration_approve": admin(({ registrationId }) => ({ registrationId })),
  "POST /admin/registration_reject": admin((id) => ({ registrationId: id.spareRegistrationId })),
  "GET /admin/outbox": admin(),
  "GET /admin/mail": admin(({ mailId }) => ({ mailId })),
  "GET /admin/workspaces": admin(),
  "POST /admin/workspaces": admin({ email: "first.owner@example.org" }),
  "PUT /admin/workspaces": admin(({ workspaceId }) => ({ workspaceId, workspace: null, trial: false })),
  "POST /admin/workspace_owner": admin(({ workspaceId }) => ({ workspaceId, email: "owner@example.org" })),
  "GET /admin/accounts": admin(),
  "POST /admin/account_reset": admin(({ spareUserId }) => ({ userId: spareUserId })),
  "DELETE /admin/account_totp": refused(/two-factor/i, admin(({ spareUserId }) => ({ userId: spareUserId }))),
  "GET /admin/references": admin(),
  "DELETE /admin/references": refused(/workflow/, admin({ name: "demo" })),
  "GET /admin/jobs": admin(),
  "GET /admin/audit": admin(),
  "GET /admin/audit_export": admin(),
  "GET /admin/audit_check": admin(),
};
