import assert from "node:assert/strict";
import * as fc from "fast-check";
import { CRITERION_CODES, isBenign, parseCriterion, strengthsOf } from "./acmg_criteria.ts";
import { classOfPoints, combine, type Weighed } from "./acmg_points.ts";

function verdict(codes: string): [number, number] {
  const { class: value, points } = combine(codes.split(" ").map((code) => parseCriterion(code)!));
  return [value, points];
}

Deno.test("points fall into the five classes", () => {
  assert.deepEqual([-7, -6, -1, 0, 5, 6, 9, 10].map(classOfPoints), [1, 2, 2, 3, 3, 4, 4, 5]);
});

Deno.test("BA1 stands alone", () => assert.deepEqual(verdict("BA1 PVS1 PS3"), [1, 4]));

Deno.test("PVS1 takes no PP3 or PM4 on top", () => {
  assert.deepEqual(verdict("PVS1 PP3 PM4 PM2_Supporting"), [4, 9]);
  assert.deepEqual(verdict("PVS1_Supporting PP3_Strong"), [3, 4]);
});

Deno.test("PP3 and PM1 together are at most strong", () =>
  assert.deepEqual(verdict("PP3_Strong PM1"), [3, 4]));

Deno.test("one supporting benign criterion alone leaves a variant uncertain", () => {
  assert.deepEqual(verdict("BP4"), [3, -1]);
  assert.deepEqual(verdict("BP4 BP7"), [2, -2]);
  assert.deepEqual(verdict("BP4 BP7 PM2_Supporting"), [2, -1]);
});

Deno.test("codes are read with any spelling of their strength", () => {
  assert.deepEqual(parseCriterion(" PM3_Very Strong"), { code: "PM3", strength: "very_strong" });
  assert.deepEqual(parseCriterion("PP5_Very_Strong"), { code: "PP5", strength: "very_strong" });
  for (const text of ["PM9", "PM2_Huge", "constructor", ""]) assert.equal(parseCriterion(text), undefined);
});

Deno.test("more pathogenic evidence never lowers a class, and more benign evidence never raises it", async () => {
  // Most criteria are unmet in a real case, and the cautions act only then.
  const step = fc.oneof({ arbitrary: fc.constant(0), weight: 7 }, {
    arbitrary: fc.integer({ min: 1, max: 4 }),
    weight: 1,
  });
  const weigh = (steps: number[]): Weighed[] =>
    CRITERION_CODES.map((code, index) => ({
      code,
      strength: strengthsOf(code).slice(0, steps[index]).at(-1),
    }));
  await fc.assert(
    fc.property(fc.tuple(...CRITERION_CODES.map(() => step)), (steps) => {
      const before = combine(weigh(steps)).class;
      CRITERION_CODES.forEach((code, index) => {
        const after = combine(weigh(steps.with(index, steps[index] + 1))).class;
        assert.ok(isBenign(code) ? after <= before : after >= before, code);
      });
    }),
    { seed: 1, numRuns: 2000 },
  );
});
