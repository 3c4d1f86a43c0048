import assert from "node:assert/strict";
import { sexWarnings, warningsGivenRecords } from "./sex_warnings.ts";

Deno.test("a recorded sex settles the doubt about X, or is named as disagreeing", () => {
  const warnings = [...sexWarnings({ sex: "male", fromXAlone: true }), "Another."];
  const given = (card, inferredSex = "male") =>
    warningsGivenRecords({ inferredSex, warnings }, { "the details": null, "the card": card });
  assert.deepEqual(given(null), warnings);
  assert.deepEqual(given("female", null), warnings);
  assert.deepEqual(given("male"), ["Another."]);
  assert.match(given("female").join("|"), /^Copy.*as for a male.*is female in the card\.[^|]*\|Another\.$/);
});
