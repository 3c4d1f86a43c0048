import assert from "node:assert/strict";
import * as fc from "fast-check";
import { byteRange } from "./byte_range.ts";

Deno.test("reads closed, open and suffix ranges, clipped to the file", () => {
  const ranges = ["0-0", "2-", "-3", "8-99", "-99"].map((range) => byteRange(`bytes=${range}`, 10));
  assert.deepEqual(ranges.map(({ start, end }) => [start, end]), [[0, 1], [2, 10], [7, 10], [8, 10], [
    0,
    10,
  ]]);
});

Deno.test("a range outside the file cannot be met, and a malformed one is ignored", () => {
  for (const [header, size] of [["bytes=10-", 10], ["bytes=-0", 10], ["bytes=0-", 0]]) {
    assert.equal(byteRange(header, size), "unsatisfiable", header);
  }
  for (const header of [null, "", "bytes=-", "bytes=5-2", "bytes=0-1,4-5", "lines=1-2"]) {
    assert.equal(byteRange(header, 10), undefined, header);
  }
});

Deno.test("no range is empty or reaches outside the file", () => {
  const bound = fc.oneof(fc.constant(""), fc.nat(30), fc.bigInt({ min: 0n }));
  fc.assert(
    fc.property(bound, bound, fc.nat(20), (first, last, size) => {
      const range = byteRange(`bytes=${first}-${last}`, size);
      return typeof range !== "object" || (range.start >= 0 && range.start < range.end && range.end <= size);
    }),
    { seed: 1 },
  );
});
