import assert from "node:assert/strict";
import { CONSEQUENCES } from "../../contract/consequences.ts";
import { consequenceMask } from "./consequence_mask.ts";
import { locus } from "./locus.ts";

Deno.test("loci follow the karyotype, whatever a contig's spelling", () => {
  const loci = [
    locus("chr2", 2 ** 31 - 1),
    locus("10", 1),
    locus("chrX", 1),
    locus("M", 1),
    locus("chrUn_x", 1),
  ];
  assert.deepEqual(loci.toSorted((a, b) => a - b), loci);
  assert.ok(loci.every(Number.isSafeInteger));
  assert.equal(locus("NC_000001.11", 5), locus("chr1", 5));
  assert.notEqual(locus("chrUn_x", 5), locus("chrUn_y", 5));
});

Deno.test("every consequence has a bit of its own in a positive integer", () => {
  assert.equal(consequenceMask(CONSEQUENCES), 2 ** CONSEQUENCES.length - 1);
});
