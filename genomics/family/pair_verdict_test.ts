import assert from "node:assert/strict";
import { pairVerdict } from "./pair_verdict.ts";

function verdict(tumourFraction: number, altDepth: number, depth: number): string {
  return pairVerdict({ call: "het", depth: 1000, altDepth: tumourFraction * 1000 }, {
    call: "ref",
    depth,
    altDepth,
  });
}

Deno.test("a call is somatic despite noise, or a little tumour, in a deep normal", () => {
  assert.deepEqual([
    verdict(0.4, 0, 10),
    verdict(0.4, 2, 40),
    verdict(0.05, 12, 2000),
    verdict(0.5, 80, 2000),
  ], Array(4).fill("somatic"));
});

Deno.test("an inherited allele is germline, whatever became of it in the tumour", () => {
  assert.deepEqual(
    [verdict(0.5, 15, 30), verdict(1, 12, 30), verdict(0.05, 400, 1000), verdict(1, 6, 6)],
    Array(4).fill("germline"),
  );
});

Deno.test("a thin normal decides nothing, and a low fraction in it is told apart", () => {
  assert.deepEqual([verdict(0.4, 0, 0), verdict(0.4, 0, 8), verdict(0.4, 2, 5)], Array(3).fill("notCovered"));
  assert.deepEqual([verdict(0.04, 80, 2000), verdict(0.4, 150, 1000)], ["inNormal", "inNormal"]);
  assert.equal(pairVerdict({ call: "het" }, { call: "unknown" }), "notCovered");
  assert.equal(pairVerdict({ call: "het" }, { call: "ref" }), "notCovered");
});
