import { sql } from "kysely";
import type { PatientCard } from "../../contract/api/patients.ts";
import { todayIn } from "../../contract/calendar_date.ts";
import { ageOn, bodyMassIndex, CARD_FIELDS, type CardField } from "../../contract/patients.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import type { Services } from "../services.ts";
import { findPatient, type PatientRow } from "./find_patient.ts";
import { COUNTRIES, ETHNICITIES } from "./reference_lists.ts";

/** How far back in the workspace's events an earlier opening is looked for. */
const RECENT_EVENTS = 100;

export async function openCard(
  { db, settings }: Services,
  actor: Actor,
  patientId: number,
): Promise<PatientCard> {
  const patient = await findPatient(db, actor, patientId);
  if (!await justOpened(db, actor, patientId)) await recordEvent(db, actor, "patient.open", { patientId });
  return toCard(patient, todayIn(settings.locale.timeZone));
}

export function toCard(patient: PatientRow, today: string): PatientCard {
  const { id: patientId, hash, version, synthetic, ethnicId, countryId } = patient;
  return {
    patientId,
    hash,
    version,
    synthetic,
    ...Object.fromEntries(CARD_FIELDS.map((field) => [field, patient[field]])) as Pick<PatientRow, CardField>,
    age: ageOn(today, patient),
    bmi: bodyMassIndex(patient),
    ethnic: ETHNICITIES.get(ethnicId!) ?? null,
    country: COUNTRIES.get(countryId!) ?? null,
  };
}

/** An open card is read again after every action. Within five minutes, that is the same visit. */
async function justOpened(db: Db, actor: Actor, patientId: number): Promise<boolean> {
  const { rows } = await sql`
    select from (
      select * from audit_events where workspace_id = ${actor.workspaceId} order by id desc limit ${RECENT_EVENTS}
    ) recent
    where action = 'patient.open' and user_id = ${actor.userId} and ids ->> 'patientId' = ${String(patientId)}
      and created_at > now() - interval '5 minutes'`.execute(db);
  return rows.length > 0;
}
