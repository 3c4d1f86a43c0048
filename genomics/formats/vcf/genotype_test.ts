import assert from "node:assert/strict";
import { splitGenotype } from "./genotype.ts";

function split(gt: string, alts: number): string[] | undefined {
  return splitGenotype(gt, alts)?.map(({ text, zygosity, carried }) => `${text} ${zygosity} ${carried}`);
}

Deno.test("writes another ALT as missing, and keeps ploidy and phase", () => {
  assert.deepEqual(split("1|2", 2), ["1|. het yes", ".|1 het yes"]);
  assert.deepEqual(split("0/1/2", 2), ["0/1/. het yes", "0/./1 het yes"]);
  assert.deepEqual(split("2/2", 2), ["./. unknown no", "1/1 hom yes"]);
  assert.deepEqual(split("|0|1", 1), ["0|1 het yes"]);
  assert.equal(split("1/11", 11)![10], "./1 het yes");
});

Deno.test("counts a haploid call as homozygous", () => {
  assert.deepEqual(split("1", 1), ["1 hom yes"]);
  assert.deepEqual(split("0", 1), ["0 unknown no"]);
});

Deno.test("leaves the zygosity of a half call unknown", () => {
  assert.deepEqual(split("./1", 1), ["./1 unknown yes"]);
  assert.deepEqual(split("0/.", 1), ["0/. unknown open"]);
});

Deno.test("rejects a malformed genotype, or one that names an absent allele", () => {
  for (const gt of ["0/2", "0/|1", "1/", "A/G", "0.5", "-1/0"]) assert.equal(split(gt, 1), undefined, gt);
});
