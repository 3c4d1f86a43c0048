import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parseConditions, parseConflicts, parseSignificance } from "./clinvar_terms.ts";

Deno.test("classes are read as whole terms, in the old and the new vocabulary", () => {
  const expected: [string, number, ("conflict" | "low")?][] = [
    ["Pathogenic", 5],
    ["Likely_pathogenic", 4],
    ["Pathogenic/Likely_pathogenic|risk_factor", 5],
    ["Benign/Likely_benign,_other", 2],
    ["Uncertain_significance", 3],
    ["Conflicting_interpretations_of_pathogenicity", 0, "conflict"],
    ["Conflicting_classifications_of_pathogenicity|other", 0, "conflict"],
    ["Pathogenic|Benign", 0, "conflict"],
    ["Pathogenic,_low_penetrance", 5, "low"],
    ["Likely_pathogenic%2C_low_penetrance|other", 4, "low"],
    ["Pathogenic/Pathogenic,_low_penetrance", 5],
    ["Uncertain_risk_allele", 0],
    ["non-pathogenic", 0],
    ["not_provided", 0],
  ];
  for (const [text, ...rest] of expected) {
    const { value, conflicting, lowPenetrance } = parseSignificance(text);
    assert.deepEqual(
      [value, ...conflicting ? ["conflict"] : [], ...lowPenetrance ? ["low"] : []],
      rest,
      text,
    );
  }
});

Deno.test("terms outside the scale never change a class", () => {
  const main = fc.constantFrom(
    "Benign",
    "Likely_pathogenic,_low_penetrance",
    "Conflicting_classifications_of_pathogenicity",
  );
  const extra = fc.tuple(
    fc.constantFrom("|", ",_", "/"),
    fc.constantFrom("other", "drug_response", "Likely_risk_allele"),
  );
  fc.assert(
    fc.property(main, fc.array(extra), (term, extras) => {
      const compound = parseSignificance(term + extras.flat().join(""));
      assert.deepEqual({ ...compound, significance: "" }, { ...parseSignificance(term), significance: "" });
    }),
    { seed: 1 },
  );
});

Deno.test("conflicts and conditions keep their own commas", () => {
  for (const separator of [",", "|", "%3B"]) {
    assert.deepEqual(parseConflicts(`Benign(1)${separator}Pathogenic,_low_penetrance_(12)`), [
      { significance: "Benign", value: 1, count: 1 },
      { significance: "Pathogenic, low penetrance", value: 5, count: 12 },
    ]);
  }
  assert.deepEqual(parseConditions("Cancer,_familial|not_provided|A%3B_B"), ["Cancer, familial", "A; B"]);
});
