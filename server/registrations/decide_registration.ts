import { type Selectable, sql } from "kysely";
import type { Approval, Registration } from "../../contract/api/registrations.ts";
import { ROLE } from "../../contract/roles.ts";
import type { By } from "../accounts/actor.ts";
import { createWorkspace } from "../accounts/create_accounts.ts";
import { inviteUser } from "../accounts/invite_user.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import type { Tables } from "../db/tables.ts";
import { Refused } from "../errors.ts";
import { rejectionLetter } from "../mail/letters.ts";
import { sendMail } from "../mail/send_mail.ts";
import { recordInBothLogs } from "../provider/record_in_both_logs.ts";
import type { Services } from "../services.ts";

export function listRegistrations(db: Db): Promise<Registration[]> {
  return db.selectFrom("registrations")
    .select(["id as registrationId", "status", "name", "street", "city", "postCode", "country", "apps"])
    .select(["people", "reason", "workspaceId", "createdAt", "decidedAt"])
    .orderBy(sql`status = 'pending'`, "desc").orderBy("id", "desc").execute();
}

/** Gives the new workspace's id. */
export function approveRegistration(
  services: Services,
  by: By,
  { registrationId, trial = false, apps }: Approval,
): Promise<number> {
  return services.db.transaction().execute(async (trx) => {
    const registration = await decide(trx, registrationId, "approved");
    const { name, street, city, postCode, country, people } = registration;
    const workspaceId = await createWorkspace(trx, name);
    await trx.updateTable("workspaces").set({
      trial,
      street,
      city,
      postCode,
      country,
      email: people[0].email,
    })
      .where("id", "=", workspaceId).execute();
    await trx.updateTable("registrations").set({ workspaceId }).where("id", "=", registrationId).execute();
    for (const [index, { email, ...names }] of people.entries()) {
      await inviteUser(services, trx, by, {
        email,
        names,
        workspaceId,
        roleLevel: index === 0 ? ROLE.owner : ROLE.analyst,
        apps: apps ?? registration.apps,
        registeredHash: registration.passwordHash,
      });
    }
    await recordInBothLogs(trx, by, workspaceId, "registration.approve", { registrationId });
    return workspaceId;
  });
}

/** Without a reason nobody is mailed: the address on a bogus registration is somebody else's. */
export function rejectRegistration(
  services: Services,
  by: By,
  { registrationId, reason }: { registrationId: number; reason?: string },
): Promise<void> {
  return services.db.transaction().execute(async (trx) => {
    const { people } = await decide(trx, registrationId, "rejected", reason);
    if (reason) await sendMail(services, trx, people[0].email, rejectionLetter(services.settings, reason));
    await recordEvent(trx, { userId: by.userId }, "registration.reject", { registrationId });
  });
}

/** Gives the registration as it was. */
async function decide(
  trx: Db,
  id: number,
  status: "approved" | "rejected",
  reason?: string,
): Promise<Selectable<Tables["registrations"]>> {
  const registration = await trx.selectFrom("registrations").selectAll().where("id", "=", id).forUpdate()
    .executeTakeFirst();
  if (!registration) throw new Refused("not_found", `There is no registration ${id}.`);
  if (registration.status !== "pending") {
    throw new Refused("conflict", `This registration has already been ${registration.status}.`);
  }
  await trx.updateTable("registrations").set({ status, reason, passwordHash: null, decidedAt: sql`now()` })
    .where("id", "=", id).execute();
  return registration;
}
