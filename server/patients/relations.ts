import type { NewRelative } from "../../contract/api/relations.ts";
import { todayIn } from "../../contract/calendar_date.ts";
import type { NewRelation, Parent } from "../../contract/family.ts";
import { patientName } from "../../contract/patients.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import type { Services } from "../services.ts";
import { checkFamily } from "./check_family.ts";
import { findPatient, lockPatients, type PatientRow } from "./find_patient.ts";
import { loadFamily } from "./load_family.ts";
import { addPatient } from "./save_card.ts";

const GENDER_OF: Partial<Record<NewRelation, "M" | "W">> = { mother: "W", father: "M" };

/** Gives the relative's id. A refusal leaves no new card behind. */
export function addRelative(
  { db, settings }: Services,
  actor: Actor,
  { patientId, relation, relativeId, newRelative, otherParentId }: NewRelative,
): Promise<number> {
  return db.transaction().execute(async (trx) => {
    await lockPatients(trx, actor);
    const patient = await findPatient(trx, actor, patientId);
    if (Boolean(relativeId) === Boolean(newRelative)) {
      throw new Refused("invalid", "Give either relative_id or new_relative.");
    }
    if (relativeId === patientId) throw new Refused("conflict", "A patient cannot be their own relative.");
    const relative = relativeId ? await findPatient(trx, actor, relativeId) : await addPatient(trx, actor, {
      ...newRelative,
      gender: newRelative!.gender ?? GENDER_OF[relation],
      synthetic: patient.synthetic,
    }, todayIn(settings.locale.timeZone));

    if (relation === "sibling") await shareParents(trx, actor, patient, relative);
    else if (relation === "child") await addChild(trx, actor, patient, relative, otherParentId);
    else await setParent(trx, actor, patient, relation, relative.id);
    checkFamily(await loadFamily(trx, patientId));
    return relative.id;
  });
}

export function removeParent(db: Db, actor: Actor, patientId: number, role: Parent): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockPatients(trx, actor);
    await unsetParent(trx, actor, await findPatient(trx, actor, patientId), role);
  });
}

/** The caller holds `lockPatients`. */
export async function unsetParent(trx: Db, actor: Actor, child: PatientRow, role: Parent): Promise<void> {
  const parentId = child[`${role}Id`];
  if (parentId === null) return;
  await trx.updateTable("patients").set({ [`${role}Id`]: null }).where("id", "=", child.id).execute();
  await recordEvent(trx, actor, `patient.unlink_${role}`, { patientId: child.id, parentId });
}

async function shareParents(trx: Db, actor: Actor, patient: PatientRow, sibling: PatientRow): Promise<void> {
  const { motherId, fatherId } = patient;
  if (!motherId && !fatherId) {
    throw new Refused(
      "conflict",
      "Siblings are linked through their parents. Add the mother or father first.",
    );
  }
  if (motherId) await setParent(trx, actor, sibling, "mother", motherId);
  if (fatherId) await setParent(trx, actor, sibling, "father", fatherId);
}

async function addChild(
  trx: Db,
  actor: Actor,
  patient: PatientRow,
  child: PatientRow,
  otherParentId?: number,
): Promise<void> {
  if (!patient.gender) {
    throw new Refused("conflict", "Save the patient's gender first: it decides between mother and father.");
  }
  const [own, other] = patient.gender === "W" ? ["mother", "father"] as const : ["father", "mother"] as const;
  await setParent(trx, actor, child, own, patient.id);
  if (otherParentId) {
    await setParent(trx, actor, child, other, (await findPatient(trx, actor, otherParentId)).id);
  }
}

/** The caller holds `lockPatients`, and checks the family. */
export async function setParent(
  trx: Db,
  actor: Actor,
  child: PatientRow,
  role: Parent,
  parentId: number,
): Promise<void> {
  const known = child[`${role}Id`];
  if (known === parentId) return;
  if (known !== null) {
    throw new Refused("conflict", `${patientName(child)} already has a ${role}. Remove that relation first.`);
  }
  await trx.updateTable("patients").set({ [`${role}Id`]: parentId }).where("id", "=", child.id).execute();
  await recordEvent(trx, actor, `patient.link_${role}`, { patientId: child.id, parentId });
}
