import assert from "node:assert/strict";
import { patientMatcher } from "./match_patient.ts";

const JANA = { surname: "Nová", name: "Jana", pid: "005101/1234", birthDate: "2000-01-01" };
const TWICE = { surname: "Malý", name: "Jan", pid: null, birthDate: "1990-05-05" };
const match = patientMatcher([
  { id: 1, ...JANA },
  { id: 2, ...TWICE },
  { id: 3, ...TWICE },
  { id: 4, surname: "Stará", name: "Eva", pid: null, birthDate: null },
]);

function outcome(person) {
  const row = { errors: [], warnings: [] };
  return match(person, row)?.id ?? row.errors[0] ?? `new ${row.warnings}`.trim();
}

Deno.test("finds a card by its birth number, or by name and birth date", () => {
  assert.equal(outcome({ pid: "0051011234" }), 1);
  assert.equal(outcome({ ...JANA, surname: "Vdaná" }), 1);
  assert.equal(outcome({ surname: "NOVA", name: "jana", birthDate: JANA.birthDate }), 1);
  assert.equal(outcome({ surname: "Nová", name: "Jana", birthDate: "1970-01-01" }), "new");
  assert.equal(outcome({ surname: "Nová", name: "Dvojče", birthDate: JANA.birthDate }), "new");
});

Deno.test("never guesses who a row is about", () => {
  for (
    const other of [{ name: "Petra" }, { birthDate: "2000-01-02" }, {
      surname: "Jiná",
      name: undefined,
      birthDate: undefined,
    }]
  ) {
    assert.match(outcome({ ...JANA, ...other }), /^The Birth No. is that of patient 1/);
  }
  assert.match(outcome({ ...JANA, pid: "51011234" }), /but the Birth No. is not/);
  assert.match(outcome(TWICE), /^Several patients fit this row \(2, 3\)/);
  assert.match(outcome({ surname: "Nová", name: "Jana" }), /^This may be patient 1/);
  assert.match(outcome({ surname: "Stará", name: "Eva", pid: "1" }), /^new This may be patient 4/);
});
