import assert from "node:assert/strict";
import { copiesAt, zygosityWords } from "./variant_words.ts";

Deno.test("a diploid caller's 1/1 is homozygous only where the patient has two copies", () => {
  const [FEMALE, MALE, IN_PAR, PAST_PAR] = ["1", "2", 1_000_000, 50_000_000];
  const cases = [
    ["chr1", PAST_PAR, MALE, "1/1", "Homozygous"],
    ["chr1", PAST_PAR, null, "1", "Hemizygous"],
    ["chrX", PAST_PAR, MALE, "1/1", "Hemizygous"],
    ["X", PAST_PAR, MALE, "0/1", "Heterozygous"],
    ["chrX", IN_PAR, MALE, "1/1", "Homozygous"],
    ["chrX", PAST_PAR, FEMALE, "1/1", "Homozygous"],
    ["chrX", PAST_PAR, null, "1/1", "Homozygous or hemizygous"],
    ["chrY", PAST_PAR, null, "1/1", "Hemizygous"],
    ["chrM", 3243, FEMALE, "1/1", "Mitochondrial"],
    ["MT", 3243, MALE, "0/1", "Mitochondrial"],
  ];
  for (const [contig, position, gender, genotype, expected] of cases) {
    const copies = copiesAt({ contig, position }, "GRCh38", gender);
    const zygosity = genotype === "0/1" ? "het" : "hom";
    assert.equal(zygosityWords({ contig, genotype, zygosity, copies }), expected, `${contig} ${gender}`);
  }
});
