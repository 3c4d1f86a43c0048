import type { PatientCard } from "../../contract/api/patients.ts";
import { todayIn } from "../../contract/calendar_date.ts";
import { ageOn, bodyMassIndex, CARD_FIELDS, type CardField } from "../../contract/patients.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordVisit } from "../audit/record_visit.ts";
import type { Services } from "../services.ts";
import { findPatient, type PatientRow } from "./find_patient.ts";
import { COUNTRIES, ETHNICITIES } from "./reference_lists.ts";

export async function openCard(
  { db, settings }: Services,
  actor: Actor,
  patientId: number,
): Promise<PatientCard> {
  const patient = await findPatient(db, actor, patientId);
  await recordVisit(db, actor, "patient.open", { patientId });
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
