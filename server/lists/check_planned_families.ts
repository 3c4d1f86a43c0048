import type { ListRow } from "../../contract/api/lists.ts";
import type { Relative } from "../../contract/api/relations.ts";
import type { Db } from "../db/database.ts";
import { familyFaults } from "../patients/check_family.ts";
import { loadFamily } from "../patients/load_family.ts";

export interface PlannedRelative {
  row: ListRow;
  /** Negative for a card that is yet to be added. */
  patientId: number;
  change: Partial<Relative>;
}

const NEW_CARD: Omit<Relative, "patientId"> = {
  surname: null,
  name: null,
  gender: null,
  birthDate: null,
  affected: null,
  carrier: false,
  deceased: false,
  motherId: null,
  fatherId: null,
};

/** Holds the families, as they would be with their recorded relatives, to the card's rules. Faults go to the rows. */
export async function checkPlannedFamilies(trx: Db, planned: PlannedRelative[]): Promise<void> {
  const stored = await loadFamily(trx, ...planned.map(({ patientId }) => patientId));
  const family = new Map(stored.map((relative) => [relative.patientId, relative]));
  for (const { patientId, change } of planned) {
    family.set(patientId, { ...NEW_CARD, ...family.get(patientId), ...change, patientId });
  }
  const rows = new Map(planned.map(({ patientId, row }) => [patientId, row]));
  for (const { child, parent, message } of familyFaults([...family.values()])) {
    // A fault between two others follows from one that a row has, as in a circle of ancestors.
    (rows.get(child.patientId) ?? rows.get(parent.patientId))?.errors.push(message);
  }
}
