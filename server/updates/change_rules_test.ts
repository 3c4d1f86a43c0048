import assert from "node:assert/strict";
import { alertKind, contradictsLab } from "./change_rules.ts";

const VALUES = [undefined, 0, 1, 2, 3, 4, 5];

Deno.test("of all changes of class, only those across the pathogenic line are reported by themselves", () => {
  for (const before of VALUES) {
    for (const after of VALUES) {
      const [was, is] = [before, after].map((value) => value === 4 || value === 5);
      const expected = was === is ? undefined : is ? "became_pathogenic" : "no_longer_pathogenic";
      assert.equal(alertKind(before, after, false), expected, `${before} to ${after}`);
    }
  }
});

Deno.test("a contradiction is reported when it arises, and not again while it lasts", () => {
  assert.equal(alertKind(3, 2, true), "contradicts_lab");
  assert.equal(alertKind(undefined, 1, true), "contradicts_lab");
  assert.equal(alertKind(2, 1, true), undefined);
  assert.equal(alertKind(4, 5, true), undefined);
});

Deno.test("ClinVar contradicts the lab where one would report the variant and the other would not", () => {
  const against = (classA: number | null, classB: number | null = null, tier: string | null = null) =>
    VALUES.filter((value) => contradictsLab(value, { classA, classB, tier }));
  assert.deepEqual(against(null), []);
  assert.deepEqual(against(4), [1, 2]);
  assert.deepEqual(against(3), [4, 5]);
  assert.deepEqual(against(null, 1), [4, 5]);
  assert.deepEqual(against(5, 2), [1, 2, 4, 5]);
  assert.deepEqual(against(null, null, "IIC"), [1, 2]);
  assert.deepEqual(against(null, null, "IV"), []);
});
