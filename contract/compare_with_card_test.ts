import assert from "node:assert/strict";
import { compareWithCard } from "./compare_with_card.ts";

const TERM = { hpoId: "HP:0001250", hpoTermName: "Seizure" };
const CARD = {
  name: "Růžena",
  surname: "Křížová",
  birthDate: "1979-03-04",
  gender: "W",
  pid: "795304/1234",
  hpo: [TERM],
  icd11: [],
};
const BLANK = { personName: null, birthDate: null, gender: null, personalId: null, hpo: [], icd11: [] };

Deno.test("the card fills only empty fields, and another spelling is no difference", () => {
  assert.deepEqual(
    compareWithCard({ ...BLANK, personName: "Ing. KRIZOVA Ruzena", personalId: "7953041234" }, CARD),
    {
      fill: { birthDate: "1979-03-04", gender: "1", hpo: [TERM] },
      differing: [],
    },
  );
});

Deno.test("another person's details are pointed out", () => {
  const other = {
    ...BLANK,
    personName: "Jana Křížová",
    birthDate: "1979-04-03",
    gender: "2",
    personalId: "1",
  };
  assert.deepEqual(compareWithCard(other, CARD).differing, [
    "personName",
    "birthDate",
    "gender",
    "personalId",
  ]);
});
