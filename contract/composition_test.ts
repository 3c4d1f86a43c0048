import assert from "node:assert/strict";
import * as fc from "fast-check";
import { composition, largestShares } from "./composition.ts";
import { RANKS } from "./microbiome.ts";

Deno.test("reads without a name at a rank go by the last name that they have", () => {
  const taxa = [
    { lineage: ["Bacteria", "P", "C", null, null, null], reads: 5 },
    { lineage: ["Bacteria", "P", "C", "O", "F", "G"], reads: 4 },
    { lineage: Array(6).fill(null), reads: 1 },
  ];
  const names = (rank) => composition(taxa, rank).map(({ name, fraction }) => `${name} ${fraction}`);
  assert.deepEqual(names("genus"), ["Unclassified C 0.5", "G 0.4", "Unclassified 0.1"]);
  assert.deepEqual(names("phylum"), ["P 0.9", "Unclassified 0.1"]);
});

Deno.test("a chart of any rank and length holds every read", () => {
  const lineage = fc.array(fc.constantFrom("a", "b", "c", null), { minLength: 6, maxLength: 6 });
  const taxa = fc.array(fc.record({ lineage, reads: fc.integer({ min: 1, max: 1000 }) }), { minLength: 1 });
  const sum = (parts, key) => parts.reduce((sum, part) => sum + part[key], 0);
  fc.assert(
    fc.property(taxa, fc.constantFrom(...RANKS), fc.nat(4), (taxa, rank, count) => {
      const shares = largestShares(composition(taxa, rank), count);
      assert.equal(sum(shares, "reads"), sum(taxa, "reads"));
      assert.ok(Math.abs(sum(shares, "fraction") - 1) < 1e-9);
    }),
    { seed: 1 },
  );
});
