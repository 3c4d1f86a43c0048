import assert from "node:assert/strict";
import type { Call } from "./call.ts";
import { filtersOf, isReportable } from "./filters.ts";

function call(
  alt: [number, number],
  rest: [number, number],
  copies: Call["copies"] = 1,
  errorRate = 40,
): Call {
  const reads = alt[0] + alt[1];
  const support = { ref: rest[0] + rest[1], alt: reads, other: 0, altStrands: alt, restStrands: rest };
  return {
    copies,
    quality: 100,
    support: { ...support, baseQuality: 35 * reads, splitReads: 0 },
    candidate: {
      key: "1:A:C",
      allele: { contig: "1", position: 1, ref: "A", alt: "C" },
      edit: { start: 1, end: 2, bases: "C" },
      reach: 1,
      errorRate,
    },
  };
}

Deno.test("strand bias must be gross, and needs reads on both strands", () => {
  assert.deepEqual(filtersOf(call([30, 0], [20, 50]), "capture"), ["StrandBias"]);
  assert.deepEqual(filtersOf(call([30, 0], [20, 50]), "amplicon"), []);
  assert.deepEqual(filtersOf(call([30, 0], [30, 1]), "capture"), []);
  assert.deepEqual(filtersOf(call([1500, 900], [1000, 1600]), "capture"), []);
});

Deno.test("an allele outside the genotype is reported only above the noise of its context", () => {
  assert.ok(isReportable(call([25, 25], [475, 475], 0)));
  assert.ok(!isReportable(call([25, 25], [475, 475], 0, 10)));
  assert.ok(!isReportable(call([2, 1], [45, 45], 0)));
});
