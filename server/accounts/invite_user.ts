import { emailFault } from "../../contract/account_rules.ts";
import type { RoleLevel } from "../../contract/roles.ts";
import type { Application } from "../../contract/workflows.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { notFound, Refused } from "../errors.ts";
import { invitationLetter, newRoleLetter } from "../mail/letters.ts";
import { sendMail } from "../mail/send_mail.ts";
import type { Services } from "../services.ts";
import type { By } from "./actor.ts";
import { issueKey, passwordLink } from "./one_time_keys.ts";

export interface Invitation {
  email: string;
  /** Used only for a new account. */
  names: {
    firstName: string;
    lastName: string;
    titleBefore?: string | null;
    titleAfter?: string | null;
    phone?: string | null;
  };
  workspaceId: number;
  roleLevel: RoleLevel;
  /** By default all. */
  apps?: Application[];
  /** Of the password that came with a registration. */
  registeredHash?: string | null;
}

/**
 * Gives an address a role, and mails it. A user with a password gets nothing else; one without gets a link
 * to choose it, and a fresh link when invited again. The caller checks that `by` may do this.
 */
export async function inviteUser(
  services: Services,
  trx: Db,
  by: By,
  { names, workspaceId, roleLevel, apps, registeredHash, ...invitation }: Invitation,
): Promise<{ userId: number; roleId: number }> {
  const email = invitation.email.trim().toLowerCase();
  const fault = emailFault(email);
  if (fault) throw new Refused("invalid", fault);
  const workspace = await trx.selectFrom("workspaces").select("name").where("id", "=", workspaceId)
    .executeTakeFirst();
  if (!workspace) throw notFound("workspace", workspaceId);

  const { id: userId, passwordHash } = await trx.insertInto("users").values({ ...names, email })
    .onConflict((conflict) => conflict.column("email").doUpdateSet({ email }))
    .returning(["id", "passwordHash"]).executeTakeFirstOrThrow();
  const held = await trx.selectFrom("roles").select("id").where("userId", "=", userId)
    .where("workspaceId", "=", workspaceId).executeTakeFirst();
  if (held && passwordHash) throw new Refused("conflict", `${email} is already a member of this workspace.`);
  const { id: roleId } = held ??
    await trx.insertInto("roles").values({ userId, workspaceId, level: roleLevel, apps }).returning("id")
      .executeTakeFirstOrThrow();

  const { settings } = services;
  const letter = passwordHash ? newRoleLetter(settings, workspace.name) : invitationLetter(
    settings,
    workspace.name,
    passwordLink(settings, await issueKey(trx, userId, "invitation", registeredHash)),
  );
  await sendMail(services, trx, email, letter);
  const ids: Record<string, number> = held ? { userId, roleId } : { userId, roleId, roleLevel };
  await recordEvent(trx, { userId: by.userId, workspaceId }, "user.invite", ids);
  return { userId, roleId };
}
