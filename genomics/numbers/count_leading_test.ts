import assert from "node:assert/strict";
import { countLeading } from "./count_leading.ts";

Deno.test("counts the items below a bound, with ties, at either end and in an empty list", () => {
  const below = (bound) => countLeading([2, 4, 4, 7], (value) => value < bound);
  assert.deepEqual([2, 3, 4, 5, 7, 8].map(below), [0, 1, 1, 3, 3, 4]);
  assert.equal(countLeading([], () => true), 0);
});
