import assert from "node:assert/strict";
import * as fc from "fast-check";
import { axisTicks } from "./axis_ticks.ts";

Deno.test("an axis has round steps, also when there is nothing to show", () => {
  assert.deepEqual(axisTicks(100), [0, 20, 40, 60, 80, 100]);
  assert.deepEqual(axisTicks(131.4), [0, 50, 100, 150]);
  assert.deepEqual(axisTicks(0), [0, 1]);
});

Deno.test("an axis holds its largest value in two to six whole ticks", () => {
  fc.assert(
    fc.property(fc.double({ min: 1e-6, max: 1e12, noNaN: true }), (largest) => {
      const ticks = axisTicks(largest);
      return ticks.length <= 6 && ticks.every(Number.isInteger) && ticks.at(-2) < largest &&
        largest <= ticks.at(-1);
    }),
    { seed: 1 },
  );
});
