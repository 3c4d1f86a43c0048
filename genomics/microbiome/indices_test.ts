import assert from "node:assert/strict";
import { readPrediction } from "./classify.ts";
import { enterotype, fbRatio, shannon } from "./indices.ts";

const at = (rank) => (counts) =>
  Object.entries(counts).map(([name, reads]) => ({ lineage: Array(6).fill(null).with(rank, name), reads }));
const [phyla, genera] = [at(1), at(5)];

Deno.test("the Shannon index uses the natural logarithm", () => {
  assert.equal(shannon([9]), 0);
  assert.ok(Math.abs(shannon([5, 5, 0, 5, 5]) - Math.log(4)) < 1e-12);
  assert.equal(shannon([1, 3]).toFixed(4), "0.5623");
});

Deno.test("the F/B ratio knows old and new names, and is absent without Bacteroidetes", () => {
  assert.equal(fbRatio(phyla({ Firmicutes: 6, Bacteroidetes: 4, Proteobacteria: 50 })), 1.5);
  assert.equal(fbRatio(phyla({ Bacillota: 2, Bacillota_A: 4, Bacteroidota: 4 })), 1.5);
  assert.equal(fbRatio(phyla({ Bacteroidota: 4 })), 0);
  assert.equal(fbRatio(phyla({ Firmicutes: 6 })), null);
});

Deno.test("the enterotype is the leading of three genera, unless that is rare or tied", () => {
  assert.equal(enterotype(genera({ Bacteroides: 20, Phocaeicola: 20, Prevotella: 30 })), "Bacteroides");
  assert.equal(enterotype(genera({ Bacteroides: 20, Prevotella_9: 15, Segatella: 15 })), "Prevotella");
  assert.equal(enterotype(genera({ Ruminococcus_E: 5, "Prevotellaceae UCG-001": 95 })), "Ruminococcus");
  assert.equal(enterotype(genera({ Bacteroides: 4, Escherichia: 96 })), null);
  assert.equal(enterotype(genera({ Bacteroides: 50, Prevotella: 50 })), null);
});

Deno.test("a lineage ends before the first name without enough support", () => {
  assert.deepEqual(readPrediction("d:Bacteria(1.00),p:SAR324 (B)(0.80),c:C(0.79),o:O(0.90)"), {
    lineage: ["Bacteria", "SAR324 (B)", null, null, null, null],
    confidence: 0.8,
  });
  assert.deepEqual(readPrediction(""), { lineage: Array(6).fill(null), confidence: null });
});
