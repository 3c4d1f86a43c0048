/** A family is stored as each person's mother and father. Every other relation follows from those. */
export interface Kin {
  patientId: number;
  motherId: number | null;
  fatherId: number | null;
}

export type Parent = "mother" | "father";

export const NEW_RELATIONS = ["mother", "father", "sibling", "child"] as const;
export type NewRelation = typeof NEW_RELATIONS[number];

/** From the nearest to the farthest. */
export const RELATIONS = [
  "Patient",
  "Mother",
  "Father",
  "Sibling",
  "Half-sibling",
  "Partner",
  "Child",
  "Grandparent",
  "Grandchild",
  "Aunt or uncle",
  "Niece or nephew",
  "Cousin",
  "Other relative",
] as const;
export type Relation = typeof RELATIONS[number];

function parentIds({ motherId, fatherId }: Kin): number[] {
  return [motherId, fatherId].filter((id) => id !== null);
}

/** The person, and all whom they descend from. */
export function lineage(family: Kin[], patientId: number): Set<number> {
  const found = new Set([patientId]);
  const parents = new Map(family.map((member) => [member.patientId, parentIds(member)]));
  for (const id of found) for (const parent of parents.get(id) ?? []) found.add(parent);
  return found;
}

/** Those with whom a person has a child. */
export function partnerIds(family: Kin[], patientId: number): number[] {
  const couples = family.map(parentIds).filter((parents) => parents.includes(patientId));
  return [...new Set(couples.flat())].filter((id) => id !== patientId);
}

/** What `other` is to `patient`. Where they are related twice, the nearer way counts. */
export function relationOf(family: Kin[], patient: Kin, other: Kin): Relation {
  const [mine, theirs] = [parentIds(patient), parentIds(other)];
  const [myElders, theirElders] = [mine, theirs].map((ids) => ids.flatMap((id) => parentsOf(family, id)));
  const meet = (some: number[], others: number[]): boolean => some.some((id) => others.includes(id));
  // An unrecorded parent does not make a half-sibling.
  const knownToDiffer = mine.length === 2 && theirs.length === 2 && mine.some((id) => !theirs.includes(id));
  const holds: Record<Relation, boolean> = {
    "Patient": other.patientId === patient.patientId,
    "Mother": other.patientId === patient.motherId,
    "Father": other.patientId === patient.fatherId,
    "Sibling": meet(mine, theirs) && !knownToDiffer,
    "Half-sibling": meet(mine, theirs),
    "Partner": partnerIds(family, patient.patientId).includes(other.patientId),
    "Child": theirs.includes(patient.patientId),
    "Grandparent": myElders.includes(other.patientId),
    "Grandchild": theirElders.includes(patient.patientId),
    "Aunt or uncle": meet(myElders, theirs),
    "Niece or nephew": meet(mine, theirElders),
    "Cousin": meet(myElders, theirElders),
    "Other relative": true,
  };
  return RELATIONS.find((relation) => holds[relation])!;
}

function parentsOf(family: Kin[], patientId: number): number[] {
  const person = family.find((member) => member.patientId === patientId);
  return person ? parentIds(person) : [];
}
