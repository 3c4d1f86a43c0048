import assert from "node:assert/strict";
import * as fc from "fast-check";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { testGenome } from "./test_genome.ts";

Deno.test("reads any range in upper case, across lines and blocks, clipped to the contig", async () => {
  using dir = tempDir();
  const bases = (await fc.sample(fc.constantFrom(..."ACGTNacgt"), { seed: 1, numRuns: 40_000 })).join("");
  using genome = testGenome(dir, { first: "ACGT", chr2: bases }, 70, "\r\n");
  const position = fc.integer({ min: -50, max: 40_050 });
  await fc.assert(
    fc.property(position, position, (start, end) => {
      const expected = bases.slice(Math.max(0, start - 1), Math.max(0, end)).toUpperCase();
      assert.equal(genome.bases("chr2", start, end), expected);
    }),
    { seed: 1 },
  );
  assert.equal(genome.bases("first", 0, 9), "ACGT");
});

Deno.test("finds a contig under any of its names", () => {
  using dir = tempDir();
  using genome = testGenome(dir, { chrX: "AC", chrM: "GT" });
  assert.deepEqual(["X", "NC_000023.11", "MT", "7"].map((name) => genome.contigName(name)), [
    "chrX",
    "chrX",
    "chrM",
    undefined,
  ]);
  assert.equal(genome.bases("MT", 1, 2), "GT");
  assert.throws(() => genome.bases("7", 1, 2), /no contig "7"/);
});
