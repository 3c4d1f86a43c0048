import { sql } from "kysely";
import type { Invitee } from "../../contract/api/members.ts";
import type { ManagedWorkspace, NewWorkspace, WorkspaceChange } from "../../contract/api/provider.ts";
import { ROLE } from "../../contract/roles.ts";
import type { Session } from "../accounts/actor.ts";
import { createWorkspace } from "../accounts/create_accounts.ts";
import { inviteUser } from "../accounts/invite_user.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import type { Services } from "../services.ts";
import { recordInBothLogs } from "./record_in_both_logs.ts";

export function listWorkspaces(db: Db): Promise<ManagedWorkspace[]> {
  return db.selectFrom("workspaces as w").leftJoin("roles as r", "r.workspaceId", "w.id")
    .leftJoin("users as u", "u.id", "r.userId")
    .select(["w.id as workspaceId", "w.name as workspace", "w.trial", "w.createdAt"])
    .select([
      "w.street",
      "w.city",
      "w.postCode",
      "w.country",
      "w.companyNumber",
      "w.vatNumber",
      "w.phone",
      "w.email",
    ])
    .select([
      sql<number>`count(r.id)`.as("memberCount"),
      sql<
        string[]
      >`coalesce(array_agg(u.email order by u.email) filter (where r.level >= ${ROLE.owner}), '{}')`
        .as("owners"),
    ])
    .groupBy("w.id").orderBy("w.id").execute();
}

/** Gives its id. The administrator gets no role in it. */
export function addWorkspace(
  services: Services,
  admin: Session,
  { workspace, trial = false, ...owner }: NewWorkspace,
): Promise<number> {
  return services.db.transaction().execute(async (trx) => {
    const workspaceId = await createWorkspace(trx, workspace);
    await trx.updateTable("workspaces").set({ trial }).where("id", "=", workspaceId).execute();
    const userId = await inviteOwner(services, trx, admin, workspaceId, owner);
    await recordInBothLogs(trx, admin, workspaceId, "provider.create_workspace", {
      userId,
      trial: Number(trial),
    });
    return workspaceId;
  });
}

export function changeWorkspace(db: Db, admin: Session, change: WorkspaceChange): Promise<void> {
  const { workspaceId } = change;
  return db.transaction().execute(async (trx) => {
    const before = await lockWorkspace(trx, workspaceId);
    const { workspace: name = before.name, trial = before.trial } = change;
    const details = Object.fromEntries(
      Object.entries(change.details ?? {}).map(([key, value]) => [key, value || null]),
    );
    await trx.updateTable("workspaces").set({ ...details, name, trial }).where("id", "=", workspaceId)
      .execute();
    if (Object.keys(details).length > 0) {
      await recordInBothLogs(trx, admin, workspaceId, "provider.edit_workspace");
    }
    if (name !== before.name) await recordInBothLogs(trx, admin, workspaceId, "provider.rename_workspace");
    if (trial !== before.trial) {
      await recordInBothLogs(trx, admin, workspaceId, trial ? "provider.start_trial" : "provider.end_trial");
    }
  });
}

/** For a laboratory whose owners have left. */
export function addOwner(
  services: Services,
  admin: Session,
  workspaceId: number,
  owner: Invitee,
): Promise<void> {
  return services.db.transaction().execute(async (trx) => {
    await lockWorkspace(trx, workspaceId);
    const raised = await trx.updateTable("roles").from("users").set({ level: ROLE.owner })
      .whereRef("users.id", "=", "roles.userId").where("email", "=", owner.email.toLowerCase())
      .where("workspaceId", "=", workspaceId).where("level", "<", ROLE.owner).returning("userId")
      .executeTakeFirst();
    const userId = raised?.userId ?? await inviteOwner(services, trx, admin, workspaceId, owner);
    const action = userId === admin.userId ? "provider.add_self" : "provider.add_owner";
    await recordInBothLogs(trx, admin, workspaceId, action, { userId });
  });
}

async function inviteOwner(
  services: Services,
  trx: Db,
  admin: Session,
  workspaceId: number,
  { email, firstName = "", lastName = "" }: Invitee,
): Promise<number> {
  const invitation = { email, names: { firstName, lastName }, workspaceId, roleLevel: ROLE.owner };
  return (await inviteUser(services, trx, admin, invitation)).userId;
}

function lockWorkspace(trx: Db, id: number): Promise<{ name: string; trial: boolean }> {
  return trx.selectFrom("workspaces").select(["name", "trial"]).where("id", "=", id).forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => new Refused("not_found", `There is no workspace ${id}.`));
}
