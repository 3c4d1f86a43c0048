import type { CardChange, PatientCard } from "../../contract/api/patients.ts";
import { todayIn } from "../../contract/calendar_date.ts";
import type { StoredTerms } from "../../contract/terms.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import { type Db, jsonb } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { judgePatient } from "../identity/judge_identity.ts";
import { nameTerms } from "../ontologies/name_terms.ts";
import type { Services } from "../services.ts";
import { checkFamily } from "./check_family.ts";
import { findPatient, lockPatients, type PatientRow } from "./find_patient.ts";
import { toCard } from "./open_card.ts";
import { loadFamily } from "./load_family.ts";
import { COUNTRIES, ETHNICITIES, requireListed } from "./reference_lists.ts";
import { searchKeys } from "./search_keys.ts";

export type Fields =
  & Omit<CardChange, "patientId" | "version" | "birthNo" | "hpo" | "icd11">
  & Partial<StoredTerms>
  & { synthetic?: boolean };

/** Adds a patient, or changes those fields of a card that are given. */
export async function saveCard(
  services: Services,
  actor: Actor,
  { patientId, version, birthNo, hpo, icd11, ...given }: CardChange & Pick<Fields, "synthetic">,
): Promise<PatientCard> {
  const stored = patientId ? await findPatient(services.db, actor, patientId) : undefined;
  const terms = await nameTerms(services, actor, { stored, chosen: { hpo, icd11 } });
  const fields = { ...given, ...terms, pid: given.pid === undefined ? birthNo : given.pid };
  const today = todayIn(services.settings.locale.timeZone);
  const saved = await services.db.transaction().execute(async (trx) => {
    await lockPatients(trx, actor);
    if (!patientId) return await addPatient(trx, actor, fields, today);
    const current = await findPatient(trx, actor, patientId);
    if ((version ?? current.version) !== current.version) {
      throw new Refused(
        "conflict",
        "Someone saved this card after you opened it. Nothing was overwritten. Look at it, then save again.",
      );
    }
    return await changePatient(trx, actor, current, fields, today);
  });
  return toCard(saved, today);
}

/** The caller holds `lockPatients`. */
export async function addPatient(trx: Db, actor: Actor, fields: Fields, today: string): Promise<PatientRow> {
  checkFields(fields, today);
  const added = await trx.insertInto("patients").values({
    ...fields,
    ...searchKeys(fields),
    hpo: jsonb(fields.hpo ?? []),
    icd11: jsonb(fields.icd11 ?? []),
    workspaceId: actor.workspaceId,
  }).returningAll().executeTakeFirstOrThrow();
  await recordEvent(trx, actor, "patient.create", { patientId: added.id });
  return added;
}

/** The caller holds `lockPatients`. */
export async function changePatient(
  trx: Db,
  actor: Actor,
  current: PatientRow,
  fields: Fields,
  today: string,
): Promise<PatientRow> {
  checkFields(fields, today);
  const given = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
  const changed = await trx.updateTable("patients").set({
    ...fields,
    ...searchKeys({ ...current, ...given }),
    hpo: fields.hpo && jsonb(fields.hpo),
    icd11: fields.icd11 && jsonb(fields.icd11),
    version: current.version + 1,
  }).where("id", "=", current.id).returningAll().executeTakeFirstOrThrow();
  if (changed.gender !== current.gender || changed.birthDate !== current.birthDate) {
    checkFamily(await loadFamily(trx, current.id));
  }
  await recordEvent(trx, actor, "patient.edit", { patientId: current.id, version: changed.version });
  if (changed.gender !== current.gender) await judgePatient(trx, current.id);
  return changed;
}

export function checkFields({ ethnicId, countryId, birthDate }: Fields, today: string): void {
  requireListed(ETHNICITIES, "ethnicity", ethnicId);
  requireListed(COUNTRIES, "country", countryId);
  if (birthDate && birthDate > today) throw new Refused("invalid", "The birth date is in the future.");
}
