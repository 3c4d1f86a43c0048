import { sql } from "kysely";
import type { Relative } from "../../contract/api/relations.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { findPatient } from "./find_patient.ts";

export async function readFamily(db: Db, actor: Actor, patientId: number): Promise<Relative[]> {
  await findPatient(db, actor, patientId);
  return await loadFamily(db, patientId);
}

/** Everyone connected to the patients whom the caller has found. Links never cross workspaces. */
export async function loadFamily(db: Db, ...patientIds: number[]): Promise<Relative[]> {
  const { rows } = await sql<Relative>`
    with recursive family (id) as (
      select unnest(${patientIds}::integer[])
      union
      select near.id from family, lateral (
        select unnest(array[mother_id, father_id]) as id from patients where id = family.id
        union all select id from patients where mother_id = family.id
        union all select id from patients where father_id = family.id
      ) near where near.id is not null
    )
    select id as patient_id, surname, name, gender, birth_date, affected, carrier, deceased, mother_id, father_id
    from patients where id = any (array(select id from family)) order by birth_date nulls last, id`.execute(
    db,
  );
  return rows;
}
