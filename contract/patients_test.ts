import assert from "node:assert/strict";
import { ageOn, bodyMassIndex, patientStatus } from "./patients.ts";

Deno.test("age counts completed years, and is absent for the dead", () => {
  const born = (birthDate, deceased = false) => ({ birthDate, deceased });
  assert.equal(ageOn("2025-03-03", born("2000-03-04")), 24);
  assert.equal(ageOn("2025-03-04", born("2000-03-04")), 25);
  assert.equal(ageOn("2025-02-28", born("2024-02-29")), 0);
  assert.equal(ageOn("2025-03-04", born(null)), null);
  assert.equal(ageOn("2025-03-04", born("2000-03-04", true)), null);
});

Deno.test("BMI needs both height and weight", () => {
  assert.equal(bodyMassIndex({ height: 180, weight: 80 }), 24.7);
  assert.equal(bodyMassIndex({ height: null, weight: 80 }), null);
});

Deno.test("a patient's status follows that of their sample", () => {
  assert.deepEqual([null, -5, 1, 2, 3, 9, 10, 12, 15, 21].map(patientStatus), [0, 1, 1, 1, 2, 2, 3, 3, 4, 4]);
});
