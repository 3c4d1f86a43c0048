import assert from "node:assert/strict";
import { relationOf } from "./family.ts";

Deno.test("every relation follows from mothers and fathers", () => {
  const people = [
    [1, "Grandparent"],
    [2, "Mother", 1],
    [3, "Father"],
    [4, "Patient", 2, 3],
    [5, "Sibling", 2, 3],
    [6, "Sibling", 2],
    [7, "Other relative"],
    [8, "Half-sibling", 2, 7],
    [9, "Aunt or uncle", 1],
    [10, "Cousin", 9],
    [11, "Partner"],
    [12, "Child", 4, 11],
    [13, "Grandchild", 12],
    [14, "Niece or nephew", 5],
  ];
  const family = people.map(([patientId, , motherId = null, fatherId = null]) => ({
    patientId,
    motherId,
    fatherId,
  }));
  assert.deepEqual(
    family.map((other) => relationOf(family, family[3], other)),
    people.map(([, relation]) => relation),
  );
});
