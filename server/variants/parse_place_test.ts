import assert from "node:assert/strict";
import { parsePlace } from "./parse_place.ts";

const read = (text) => Object.values(parsePlace(text)).filter(Boolean).join(" ");

Deno.test("reads the ways that people write a place", () => {
  for (
    const text of [
      "chr17:43045712",
      "chr17: 43,045,712",
      "chr17 43045712",
      "chr17-43045712",
      "chr17:43 045 712",
    ]
  ) {
    assert.equal(read(text), "chr17 43045712 43045712");
  }
  assert.equal(read("17-43045712"), "17 43045712 43045712");
  assert.equal(read("17 43045712"), "17 43045712 43045712");
  assert.equal(read("X:100-200"), "X 100 200");
  assert.equal(read("1000-2000"), "1000 2000");
  assert.equal(read("43045712"), "43045712 43045712");
  for (const text of ["chr1-5-a-gt", "chr1:5:A:GT", "chr1:5 A>GT", "chr1:5A>GT"]) {
    assert.equal(read(text), "chr1 5 5 A GT");
  }
});

Deno.test("reads nothing into what is no place", () => {
  for (const text of ["BRCA1", "chr1:0", "chr1:9-5", "chr1:99999999999", "chr1:", "rs12"]) {
    assert.equal(parsePlace(text), undefined, text);
  }
});
