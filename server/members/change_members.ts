import type { Member, MemberChange, NewMember } from "../../contract/api/members.ts";
import { isLastOwner, LAST_OWNER } from "../../contract/member_rules.ts";
import { needsRole, ROLE } from "../../contract/roles.ts";
import { APPLICATION_KEYS } from "../../contract/workflows.ts";
import type { Actor } from "../accounts/actor.ts";
import { inviteUser } from "../accounts/invite_user.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { notFound, Refused } from "../errors.ts";
import { newRoleLetter } from "../mail/letters.ts";
import { sendMail } from "../mail/send_mail.ts";
import type { Services } from "../services.ts";
import { listMembers } from "./list_members.ts";

/** Gives the member's user id. */
export function inviteMember(
  services: Services,
  actor: Actor,
  { email, firstName = "", lastName = "", roleLevel, apps }: NewMember,
): Promise<number> {
  return withMembers(services.db, actor, async (trx, members) => {
    if (members.some((member) => member.email === email.toLowerCase())) {
      throw new Refused("conflict", `${email} is already a member of this workspace.`);
    }
    const { userId } = await inviteUser(services, trx, actor, {
      email,
      names: { firstName, lastName },
      workspaceId: actor.workspaceId,
      roleLevel,
      apps: apps && APPLICATION_KEYS.filter((key) => apps.includes(key)),
    });
    return userId;
  });
}

/** It ends the same way whether or not the address has an account already. */
export function inviteAgain(services: Services, actor: Actor, userId: number): Promise<void> {
  return withMembers(services.db, actor, async (trx, members, workspace) => {
    const { email, lastSignIn } = findMember(members, userId);
    if (lastSignIn) throw new Refused("conflict", `${email} has already joined this workspace.`);
    const { passwordHash, roleId } = await trx.selectFrom("users").innerJoin(
      "roles",
      "roles.userId",
      "users.id",
    )
      .select(["passwordHash", "roles.id as roleId"])
      .where("userId", "=", userId).where("workspaceId", "=", actor.workspaceId).executeTakeFirstOrThrow();
    if (passwordHash) {
      await sendMail(services, trx, email, newRoleLetter(services.settings, workspace));
      await recordEvent(trx, actor, "user.invite", { userId, roleId });
    } else {
      // A role that is held stays as it is.
      const names = { firstName: "", lastName: "" };
      await inviteUser(services, trx, actor, {
        email,
        names,
        workspaceId: actor.workspaceId,
        roleLevel: ROLE.guest,
      });
    }
  });
}

export function changeMember(db: Db, actor: Actor, { userId, ...change }: MemberChange): Promise<void> {
  return withMembers(db, actor, async (trx, members) => {
    const member = findMember(members, userId);
    const roleLevel = change.roleLevel ?? member.roleLevel;
    const apps = APPLICATION_KEYS.filter((key) => (change.apps ?? member.apps).includes(key));
    if (roleLevel < ROLE.owner) requireAnotherOwner(members, member);
    await trx.updateTable("roles").set({ level: roleLevel, apps })
      .where("userId", "=", userId).where("workspaceId", "=", actor.workspaceId).execute();
    await recordEvent(trx, actor, "member.change", {
      userId,
      roleLevel,
      earlierRoleLevel: member.roleLevel,
      applications: apps.map((key) => APPLICATION_KEYS.indexOf(key)),
    });
  });
}

/** The role's tokens go with it. The account stays: classes and sign-outs bear its name. */
export function removeMember(db: Db, actor: Actor, userId: number): Promise<void> {
  return withMembers(db, actor, async (trx, members) => {
    const member = findMember(members, userId);
    requireAnotherOwner(members, member);
    // A sign-in locks the user and then the role. The same order here keeps the two from deadlocking.
    await trx.selectFrom("users").select("id").where("id", "=", userId).forNoKeyUpdate().execute();
    await trx.deleteFrom("roles").where("userId", "=", userId).where("workspaceId", "=", actor.workspaceId)
      .execute();
    await recordEvent(trx, actor, "member.remove", { userId, roleLevel: member.roleLevel });
  });
}

/** One change to a workspace's members at a time, so that two owners cannot remove each other at once. */
function withMembers<T>(
  db: Db,
  actor: Actor,
  change: (trx: Db, members: Member[], workspace: string) => Promise<T>,
): Promise<T> {
  return db.transaction().execute(async (trx) => {
    const { name } = await trx.selectFrom("workspaces").select("name").where("id", "=", actor.workspaceId)
      .forNoKeyUpdate().executeTakeFirstOrThrow();
    const members = await listMembers(trx, actor);
    if (!members.some(({ userId, roleLevel }) => userId === actor.userId && roleLevel >= ROLE.owner)) {
      throw new Refused("forbidden", needsRole(ROLE.owner));
    }
    return await change(trx, members, name);
  });
}

function findMember(members: Member[], userId: number): Member {
  const member = members.find((member) => member.userId === userId);
  if (!member) throw notFound("member", userId);
  return member;
}

function requireAnotherOwner(members: Member[], member: Member): void {
  if (isLastOwner(members, member)) throw new Refused("conflict", LAST_OWNER);
}
