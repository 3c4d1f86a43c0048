import assert from "node:assert/strict";
import { tempDir } from "../../../tests/support/temp_dir.ts";
import { testGenome } from "../../genome/test_genome.ts";
import { Random } from "../../simulate/random.ts";
import { parseRead } from "./aligned_read.ts";
import { toCandidate } from "./candidate.ts";
import { genotypeLocus } from "./genotype_locus.ts";
import { applyEdits, buildLocus } from "./locus.ts";

const random = new Random("slips");
const [left, right] = [`${random.bases(199)}C`, `C${random.bases(199)}`];
const AT = left.length + 1;

/** The copies of each edit, given so many reads of each. */
function copies(middle, readsOfEdits) {
  const reference = left + middle + right;
  using dir = tempDir();
  using genome = testGenome(dir, { chr1: reference });
  const candidates = readsOfEdits.map(([, edit]) => toCandidate("chr1", edit, genome));
  const reads = readsOfEdits.flatMap(([count], which) =>
    Array.from({ length: count }, (_, index) => {
      const start = AT - 80 + index % 40;
      const bases = applyEdits(reference, 1, [candidates[which]]).slice(start - 1, start + 149);
      return parseRead(["r", 0, "chr1", start, 60, "150M", "*", 0, 0, bases, "F".repeat(150)].join("\t"));
    })
  );
  return genotypeLocus(buildLocus(candidates, reads, genome), candidates).genotypes.map((one) => one.copies);
}

const substitution = { start: AT, end: AT + 1, bases: "T" };
const deletion = (length) => ({ start: AT, end: AT + length, bases: "" });

Deno.test("a homozygous allele stays so when a tenth of its reads slip into another allele", () => {
  for (let run = 8; run <= 14; run++) {
    // The substitution lengthens the run, so losing one T reads as a deletion of the G.
    assert.deepEqual(
      copies(`G${"T".repeat(run)}`, [[100, substitution], [10, deletion(1)]]),
      [2, 0],
      `${run}`,
    );
    assert.deepEqual(copies("T".repeat(run + 2), [[100, deletion(1)], [10, deletion(2)]]), [2, 0], `${run}`);
    assert.deepEqual(copies("TG".repeat(run + 2), [[100, deletion(2)], [10, deletion(4)]]), [2, 0], `${run}`);
  }
});

Deno.test("two alleles one slip apart are both called when chance has tipped their shares of the reads", () => {
  for (let run = 3; run <= 14; run++) {
    for (
      const [one, other] of [[15, 15], [60, 45], [8, 3], [13, 7], [20, 10], [23, 7], [75, 25], [400, 100]]
    ) {
      assert.deepEqual(copies(`G${"T".repeat(run)}`, [[one, substitution], [other, deletion(1)]]), [1, 1]);
      assert.deepEqual(copies("T".repeat(run + 2), [[one, deletion(1)], [other, deletion(2)]]), [1, 1]);
    }
  }
});

Deno.test("outside a repeat, a tenth of the reads is no slip", () => {
  assert.deepEqual(copies("GA", [[100, substitution], [12, deletion(1)]]), [1, 1]);
});
