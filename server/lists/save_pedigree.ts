import type { ListRow } from "../../contract/api/lists.ts";
import type { SampleDetails } from "../../contract/api/sample_details.ts";
import type { Parent } from "../../contract/family.ts";
import type { PedMember } from "../../genomics/formats/read_ped.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { checkFamily } from "../patients/check_family.ts";
import { findPatient, type PatientRow } from "../patients/find_patient.ts";
import { loadFamily } from "../patients/load_family.ts";
import { setParent, unsetParent } from "../patients/relations.ts";
import { addPatient, changePatient, type Fields } from "../patients/save_card.ts";
import { linkPatient } from "../sample_details/link_patient.ts";

/** What is to happen to one member of a pedigree. */
export interface Step {
  row: ListRow;
  member: PedMember;
  sample: SampleDetails;
  card?: PatientRow;
  /** The card's, or a negative number until it is added. */
  patientId: number;
  fields: Fields;
  /** Only those that are to be linked. */
  parents: [Parent, Step][];
}

export async function savePedigree(trx: Db, actor: Actor, steps: Step[], today: string): Promise<void> {
  // Links that give way go first, since a card is checked against its family as it is saved.
  for (const { card, parents } of steps) {
    if (card) { for (const [role] of parents) await unsetParent(trx, actor, card, role); }
  }
  for (const step of steps) {
    const { card, fields, sample } = step;
    if (!card) step.patientId = (await addPatient(trx, actor, fields, today)).id;
    else if (Object.keys(fields).length > 0) await changePatient(trx, actor, card, fields, today);
    await linkPatient(trx, actor, sample, step.patientId);
  }
  for (const { patientId, parents } of steps) {
    for (const [role, parent] of parents) {
      await setParent(trx, actor, await findPatient(trx, actor, patientId), role, parent.patientId);
    }
  }
  checkFamily(await loadFamily(trx, ...steps.map(({ patientId }) => patientId)));
}
