import assert from "node:assert/strict";
import { Random } from "./random.ts";

function draws(count: number, draw: () => number): number[] {
  return Array.from({ length: count }, draw);
}

Deno.test("a seed fixes the stream, and another seed gives another", () => {
  assert.equal(new Random(7).bases(60), new Random(7).bases(60));
  assert.notEqual(new Random(7).bases(60), new Random(8).bases(60));
});

Deno.test("a fork depends on its label, not on what was drawn before", () => {
  const used = new Random(7);
  used.bases(100);
  assert.equal(used.fork("reads").bases(60), new Random(7).fork("reads").bases(60));
  assert.notEqual(used.fork("reads").bases(60), used.fork("genes").bases(60));
});

Deno.test("whole numbers are even over both bounds", () => {
  const random = new Random(1);
  const counts = Map.groupBy(draws(60_000, () => random.int(-2, 3)), (value) => value);
  assert.deepEqual([...counts.keys()].sort((a, b) => a - b), [-2, -1, 0, 1, 2, 3]);
  for (const values of counts.values()) assert.ok(Math.abs(values.length - 10_000) < 400);
});

Deno.test("normal values have the mean and deviation asked for", () => {
  const random = new Random(1);
  const values = draws(50_000, () => random.normal(10, 2));
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length;
  assert.ok(Math.abs(mean - 10) < 0.05 && Math.abs(variance - 4) < 0.1);
});

Deno.test("a sample repeats nothing, and an empty list cannot be picked from", () => {
  const random = new Random(1);
  assert.deepEqual(random.sample([1, 2, 3, 4], 9).sort(), [1, 2, 3, 4]);
  assert.equal(new Set(random.sample([1, 2, 3, 4], 3)).size, 3);
  assert.throws(() => random.pick([]), /empty list/);
});
