import assert from "node:assert/strict";
import { Random } from "../../simulate/random.ts";
import { parseRead } from "../calling/aligned_read.ts";
import type { Primer } from "../primers.ts";
import { clipAlignment, parseCigar, referenceLength } from "./cigar.ts";
import { PrimerClipper } from "./primer_clipper.ts";

// A has the insert 121-220 and B 211-310, so each has a primer in the other's insert.
const STRANDED: Primer[] = ([[100, 1, "A"], [190, 1, "B"], [220, -1, "A"], [310, -1, "B"]] as const)
  .map(([start, strand, amplicon]) => ({ contig: "chr1", start, end: start + 20, strand, amplicon }));
const BARE = STRANDED.map(({ contig, start, end }) => ({ contig, start, end }));

function clip(primers: Primer[], ...reads: [flag: number, start: number, cigar: string][]): string[] {
  const clipper = new PrimerClipper(primers);
  const lines = reads.map(([flag, start, cigar]) =>
    `r\t${flag}\tchr1\t${start}\t60\t${cigar}\t=\t1\t0\tA\tI\tNM:i:0`
  );
  return (lines.map((line) => clipper.push(line)).join("") + clipper.flush()).trimEnd().split("\n");
}
const places = (lines: string[]) =>
  lines.map((line) => line.split("\t")).map((cells) => `${cells[3]} ${cells[5]}`);

Deno.test("a pair loses its own primers and keeps the bases under its neighbour's, with or without strands", () => {
  for (const primers of [STRANDED, BARE]) {
    assert.deepEqual(
      places(clip(primers, [99, 101, "140M"], [147, 101, "140M"])),
      Array(2).fill("121 20S100M20S"),
    );
    // Short reads of B end inside the primers of A.
    assert.deepEqual(places(clip(primers, [99, 191, "45M"], [147, 225, "106M"])), [
      "211 20S25M",
      "225 86M20S",
    ]);
    assert.deepEqual(places(clip(primers, [99, 104, "3S100M"], [147, 141, "98M2S"])), [
      "121 20S83M",
      "141 80M20S",
    ]);
    assert.deepEqual(places(clip(primers, [99, 500, "100M"], [147, 550, "100M"])), ["500 100M", "550 100M"]);
  }
});

Deno.test("a single read loses the primer that closes its own amplicon", () => {
  const reads = clip(STRANDED, [0, 101, "130M"], [0, 191, "45M"], [16, 101, "140M"]);
  assert.deepEqual(places(reads), ["121 20S100M10S", "211 20S25M", "121 20S100M20S"]);
});

Deno.test("a primer is found behind a barcode, and before an adapter that was left on", () => {
  for (const primers of [STRANDED, BARE]) {
    assert.deepEqual(places(clip(primers, [99, 101, "12S138M"], [147, 103, "138M12S"])), [
      "121 32S100M18S",
      "121 18S100M32S",
    ]);
    assert.deepEqual(places(clip(primers, [0, 101, "140M30S"], [16, 101, "30S140M"])), [
      "121 20S100M50S",
      "121 50S100M20S",
    ]);
  }
});

Deno.test("a read that a long deletion shifts onto a neighbour's primer does not take it for its own", () => {
  // A's primer and 10 bases, 90 lost, then the rest: the clipped 30 seem to begin at B's primer.
  const wide = STRANDED.map((primer) => primer.start === 220 ? { ...primer, start: 280, end: 300 } : primer);
  for (const line of clip(wide, [99, 221, "30S80M"], [147, 221, "30S80M"])) {
    assert.ok(parseRead(line).insertStart <= 131);
  }
});

Deno.test("a read of primer alone becomes unmapped", () => {
  assert.equal(clip(STRANDED, [0, 101, "20M30S"])[0].split("\t")[1], "4");
});

Deno.test("the callers see a gap beside a primer, and where the insert lies", () => {
  const [line] = clip(STRANDED, [0, 101, "20M15D105M"]);
  const { start, blocks, insertStart, insertEnd } = parseRead(line);
  assert.deepEqual([places([line])[0], start, blocks.length, insertStart, insertEnd], [
    "136 20S85M20S",
    101,
    2,
    121,
    220,
  ]);
});

Deno.test("any clipped alignment keeps the read's length and lies in the insert", () => {
  const random = new Random("cigars");
  const readLength = (text: string) =>
    parseCigar(text).reduce((sum, [n, op]) => op === "D" ? sum : sum + n, 0);
  for (let round = 0; round < 2000; round++) {
    const run = (operations: string) => `${random.int(1, 20)}${random.pick(operations)}`;
    const text = `${random.pick(["", "4S"])}${run("M")}${run("ID")}${run("M")}${run("ID")}${run("M")}${
      random.pick(["", "3S"])
    }`;
    const [first, last] = [random.int(90, 140), random.int(110, 200)];
    const clipped = clipAlignment(100, parseCigar(text), first, last);
    if (!clipped) continue;
    assert.match(clipped.cigar, /^([1-9]\d*S)?[1-9]\d*M(\d+[ID][1-9]\d*M)*([1-9]\d*S)?$/);
    assert.equal(readLength(clipped.cigar), readLength(text));
    assert.ok(
      clipped.start >= first && clipped.start + referenceLength(parseCigar(clipped.cigar)) - 1 <= last,
    );
  }
});
