import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fc from "fast-check";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { normalise } from "./normalise.ts";
import { testGenome } from "./test_genome.ts";

Deno.test("agrees with bcftools norm on random alleles in repetitive sequence, contig starts included", async () => {
  using dir = tempDir();
  const bases = (minLength: number, maxLength: number): fc.Arbitrary<string> =>
    fc.string({ unit: fc.constantFrom("A", "A", "C"), minLength, maxLength });
  const edit = fc.tuple(
    bases(20, 20),
    fc.integer({ min: 1, max: 14 }),
    fc.integer({ min: 1, max: 6 }),
    bases(1, 6),
  );
  const cases = await fc.sample(edit, { seed: 1, numRuns: 3000 });
  using genome = testGenome(dir, Object.fromEntries(cases.map(([sequence], i) => [`c${i}`, sequence])));
  const alleles = cases
    .map(([sequence, position, length, alt], i) => {
      return { contig: `c${i}`, position, ref: sequence.slice(position - 1, position - 1 + length), alt };
    })
    .filter(({ ref, alt }) => ref !== alt);
  const vcf = dir.write(
    "in.vcf",
    [
      "##fileformat=VCFv4.2",
      ...alleles.map(({ contig }) => `##contig=<ID=${contig}>`),
      "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO",
      ...alleles.map(({ contig, position, ref, alt }) =>
        `${contig}\t${position}\t.\t${ref}\t${alt}\t.\t.\t.`
      ),
      "",
    ].join("\n"),
  );

  const output = execFileSync("bcftools", ["norm", "-f", `${dir.path}/genome.fa`, vcf], { stdio: "pipe" });
  const expected = output.toString().trim().split("\n").filter((line) => !line.startsWith("#")).map(
    (line) => {
      const [contig, position, , ref, alt] = line.split("\t");
      return { contig, position: Number(position), ref, alt };
    },
  );
  assert.deepEqual(alleles.map((allele) => normalise(allele, genome)), expected);
});

Deno.test("respells the contig, and never moves an allele that is not on the genome", () => {
  using dir = tempDir();
  using genome = testGenome(dir, { chr1: "GCAAAAT" });
  const normalised = (contig: string, position: number, ref: string, alt: string): string =>
    Object.values(normalise({ contig, position, ref, alt }, genome)).join(" ");
  assert.equal(normalised("1", 5, "aa", "a"), "chr1 2 CA C");
  assert.equal(normalised("1", 5, "TTC", "TC"), "chr1 5 TT T");
  assert.equal(normalised("2", 5, "AAT", "AT"), "2 5 AA A");
  assert.equal(normalised("1", 5, "A", "<DEL>"), "chr1 5 A <DEL>");
});
