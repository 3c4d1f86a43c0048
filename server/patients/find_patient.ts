import { type Selectable, sql } from "kysely";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import type { Tables } from "../db/tables.ts";
import { notFound } from "../errors.ts";

export type PatientRow = Selectable<Tables["patients"]>;

export async function findPatient(db: Db, actor: Actor, patientId: number): Promise<PatientRow> {
  const patient = await db.selectFrom("patients").selectAll()
    .where("id", "=", patientId).where("workspaceId", "=", actor.workspaceId).executeTakeFirst();
  if (!patient) throw notFound("patient", patientId);
  return patient;
}

/**
 * The first step of every transaction that changes patients or links to them. One lock serves the workspace,
 * because the rules span rows: two links, each harmless, could together make someone their own ancestor.
 */
export async function lockPatients(trx: Db, actor: Pick<Actor, "workspaceId">): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('patients'), ${actor.workspaceId})`.execute(trx);
}
