import type { Relative } from "../../contract/api/relations.ts";
import { lineage, type Parent } from "../../contract/family.ts";
import { patientName } from "../../contract/patients.ts";
import { Refused } from "../errors.ts";

/** Refuses a family that cannot be. Call it after a change, in its transaction. */
export function checkFamily(family: Relative[]): void {
  const [fault] = familyFaults(family);
  if (fault) throw new Refused("conflict", fault.message);
}

export function* familyFaults(
  family: Relative[],
): Generator<{ child: Relative; parent: Relative; message: string }> {
  for (const child of family) {
    for (const role of ["mother", "father"] as const) {
      const parent = family.find(({ patientId }) => patientId === child[`${role}Id`]);
      const fault = parent && findFault(family, child, role, parent);
      if (!fault) continue;
      const message = `${patientName(parent)} cannot be the ${role} of ${patientName(child)} ${fault}.`;
      yield { child, parent, message };
    }
  }
}

function findFault(family: Relative[], child: Relative, role: Parent, parent: Relative): string | undefined {
  const other = role === "mother" ? "father" : "mother";
  if (lineage(family, parent.patientId).has(child.patientId)) return "and so be their own ancestor";
  if (parent.gender === (role === "mother" ? "M" : "W")) {
    return `and be recorded as a ${role === "mother" ? "man" : "woman"}`;
  }
  if (!parent.gender && family.some((member) => member[`${other}Id`] === parent.patientId)) {
    return `and also be a ${other}`;
  }
  if (parent.birthDate && child.birthDate && parent.birthDate >= child.birthDate) {
    return "without being born earlier";
  }
  return undefined;
}
