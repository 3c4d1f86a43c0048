import assert from "node:assert/strict";
import * as fc from "fast-check";
import { mergeTargets } from "../../genomics/pipeline/targets.ts";
import { targetedGenes } from "./targeted_genes.ts";

const exons = [{ start: 101, end: 200 }, { start: 301, end: 400 }];
const coding = {
  id: "T1",
  gene: "ONE",
  contig: "chr1",
  start: 101,
  end: 400,
  exons,
  cdsStart: 151,
  cdsEnd: 350,
};
const transcripts = [
  { ...coding, id: "T0", cdsStart: undefined, cdsEnd: undefined },
  coding,
  { ...coding, id: "T2", cdsEnd: 180 },
  { id: "T3", gene: "RNA", contig: "chr1", start: 501, end: 600, exons: [{ start: 501, end: 600 }] },
];
const model = {
  overlapping: (_, start, end) => transcripts.filter((one) => one.start <= end && one.end >= start),
  transcriptsOf: (gene) => transcripts.filter((one) => one.gene === gene),
};

function measure(spans, padding) {
  const targets = spans.map(([start, end]) => ({ contig: "chr1", start, end })).sort((a, b) =>
    a.start - b.start
  );
  const [regions, padded] = [0, padding].map((by) =>
    mergeTargets(targets, by, [{ name: "chr1", length: 1000 }])
  );
  return targetedGenes(regions, padded, model);
}

Deno.test("a stop codon within the padding leaves a gene whole, and a non-coding gene has no share", () => {
  const spans = [[150, 200], [300, 347], [510, 520]];
  assert.deepEqual(measure(spans, 10), { workflowGenes: ["ONE", "RNA"], partlyTargeted: [] });
  assert.deepEqual(measure(spans, 0).partlyTargeted, [{ gene: "ONE", share: 0.97 }]);
});

Deno.test("a gene's share is that of its preferred coding transcript, counted base by base", () => {
  const span = fc.tuple(fc.integer({ min: 80, max: 400 }), fc.integer({ min: 1, max: 120 }))
    .map(([start, length]) => [start, start + length]);
  fc.assert(
    fc.property(fc.array(span, { minLength: 1, maxLength: 5 }), fc.nat(30), (spans, padding) => {
      const { workflowGenes, partlyTargeted } = measure(spans, padding);
      const bases = Array.from({ length: 100 }, (_, at) => at < 50 ? 151 + at : 251 + at);
      const called = bases.filter((base) =>
        spans.some(([start, end]) => base > start - padding && base <= end + padding)
      );
      const partly = workflowGenes.includes("ONE") && called.length < 100;
      assert.deepEqual(partlyTargeted, partly ? [{ gene: "ONE", share: called.length / 100 }] : []);
    }),
    { seed: 1 },
  );
});
