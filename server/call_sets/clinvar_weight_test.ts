import assert from "node:assert/strict";
import { clinvarWeight, KNOWN_PATHOGENIC_WEIGHT } from "./clinvar_weight.ts";

const rated = (value, stars = 1) => ({ value, stars, conflicts: [] });
const conflict = (counts) => ({
  ...rated(0),
  conflicts: Object.entries(counts).map(([value, count]) => ({ value: Number(value), count })),
});

Deno.test("pathogenic comes first, and within a class more stars", () => {
  const records = [
    rated(5, 4),
    rated(5, 0),
    rated(4, 3),
    conflict({ 5: 9, 3: 1 }),
    conflict({ 4: 1, 3: 2 }),
    rated(3),
    undefined,
    rated(1),
  ];
  const weights = records.map(clinvarWeight);
  assert.deepEqual(weights, [...new Set(weights)].sort((a, b) => a - b));
});

Deno.test("a conflict is known pathogenic only when most submissions say so", () => {
  const isKnown = (record) => clinvarWeight(record) < KNOWN_PATHOGENIC_WEIGHT;
  assert.ok(
    [rated(5, 0), rated(4, 0), conflict({ 5: 20, 4: 3, 3: 2 }), conflict({ 5: 1, 4: 1, 1: 1 })].every(
      isKnown,
    ),
  );
  assert.ok(
    ![conflict({ 5: 1, 3: 1 }), conflict({ 3: 2, 2: 5 }), rated(3, 4), rated(0), undefined].some(isKnown),
  );
});
