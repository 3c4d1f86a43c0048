import assert from "node:assert/strict";
import { type AlignedRead, parseRead } from "../pipeline/calling/aligned_read.ts";
import { Random } from "../simulate/random.ts";
import { findLooseEnds, looseEndWarnings } from "./loose_ends.ts";

const random = new Random("ends");
const [ALIGNED, NOVEL] = [random.bases(60), random.bases(30)];

function reads(
  count: number,
  flag: number,
  start: number,
  cigar: string,
  bases: () => string,
  tag = "",
): AlignedRead[] {
  return Array.from(
    { length: count },
    () =>
      parseRead(["r", flag, "chr1", start, 60, cigar, "*", 0, 0, bases(), "I".repeat(90), tag].join("\t")),
  );
}

function warn(...stacks: AlignedRead[][]): string[] {
  return looseEndWarnings(findLooseEnds({ contig: "chr1", start: 100, end: 300 }, stacks.flat(), () => 200));
}

Deno.test("an insertion that no read gets across is named once, from either side", () => {
  const forward = reads(40, 0, 141, "60M30S", () => ALIGNED + NOVEL);
  const reverse = reads(20, 16, 201, "30S60M", () => NOVEL + ALIGNED);
  assert.match(warn(forward, reverse)[0], /at chr1:200 \(20% of the reads\), and no call/);
  assert.match(warn(reverse)[0], /at chr1:201 \(10% of the reads\), and no call/);
});

Deno.test("a few reads, junk, barcodes, adapters and what lies beyond a primer raise no warning", () => {
  for (
    const stack of [
      reads(9, 0, 141, "60M30S", () => ALIGNED + NOVEL),
      reads(40, 0, 141, "60M30S", () => ALIGNED + random.bases(30)),
      reads(40, 0, 141, "30S60M", () => NOVEL + ALIGNED),
      reads(40, 0, 141, "60M30S", () => `${ALIGNED}CTGTCTCTTATACACATCTCCGAGCCCACG`),
      reads(40, 0, 141, "40M50S", () => ALIGNED + NOVEL, "pc:Z:141,60M30S,121,180"),
    ]
  ) assert.deepEqual(warn(stack), []);
});
