import { sql } from "kysely";
import type { Account } from "../../contract/api/provider.ts";
import type { Session } from "../accounts/actor.ts";
import { mailResetLink } from "../accounts/password_links.ts";
import { switchOffTotp } from "../accounts/two_factor.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import type { Services } from "../services.ts";

export function listAccounts(db: Db): Promise<Account[]> {
  return db.selectFrom("users").select(["id as userId", "email", "isAdmin", "totpEnabled as twoFactor"])
    .select([
      sql<string>`trim(first_name || ' ' || last_name)`.as("name"),
      sql<boolean>`password_hash is null`.as("invited"),
      sql<string[]>`array(
        select name from roles join workspaces w on w.id = workspace_id where user_id = users.id order by name
      )`.as("workspaces"),
    ])
    .orderBy("email").execute();
}

/** The link goes to the user and not to the administrator, for whom it would open the user's workspaces. */
export async function resetAccount(services: Services, admin: Session, userId: number): Promise<void> {
  await findAccount(services.db, userId);
  await mailResetLink(services, admin, userId);
}

export async function removeSecondFactor(services: Services, admin: Session, userId: number): Promise<void> {
  if (userId === admin.userId) {
    throw new Refused("forbidden", "Switch off your own two-factor sign-in in your profile, with a code.");
  }
  const { totpEnabled } = await findAccount(services.db, userId);
  if (!totpEnabled) throw new Refused("conflict", "This user has no two-factor sign-in.");
  await switchOffTotp(services, admin, userId);
}

function findAccount(db: Db, userId: number): Promise<{ totpEnabled: boolean }> {
  return db.selectFrom("users").select("totpEnabled").where("id", "=", userId)
    .executeTakeFirstOrThrow(() => new Refused("not_found", `There is no user ${userId}.`));
}
