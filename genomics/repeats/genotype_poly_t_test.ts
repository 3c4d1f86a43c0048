import assert from "node:assert/strict";
import { polyTAlleleName, type PolyTResult } from "../../contract/poly_t.ts";
import { tractGenotypes } from "../simulate/repeats/planted_repeats.ts";
import { genotypePolyT } from "./genotype_poly_t.ts";
import { polyTTrial } from "./simulated_trials.ts";

const tract = (tg: number, t: number): string => "TG".repeat(tg) + "T".repeat(t);

function genotype(reads: [string, number][], unreadable = 0): PolyTResult {
  return genotypePolyT({ place: "chr7:1-29", strand: 1 }, { sequences: new Map(reads), unreadable });
}

function summary(result: PolyTResult): string {
  return result.status === "genotyped"
    ? [result.genotype, result.confidence, ...result.doubts].join(" ")
    : result.reason;
}

Deno.test("every pairing of 5T, 7T and 9T is genotyped and phased from aligned reads with stutter", async () => {
  const genotypes = tractGenotypes();
  const results = await polyTTrial(genotypes, { depth: 120, stutter: 1.5, seed: 1 });
  assert.deepEqual(
    results.map(summary),
    genotypes.map((pair) => `${pair.map(([tg, t]) => polyTAlleleName({ tg, t })).join("/")} HIGH`),
  );
});

Deno.test("stutter is given to its allele, and depth alone does not make an allele of it", () => {
  const mixed = genotype([[tract(12, 5), 36], [tract(11, 5), 4], [tract(10, 9), 51], [tract(10, 8), 9]]);
  assert.ok(mixed.status === "genotyped");
  assert.equal(mixed.coverage, 100);
  assert.deepEqual(mixed.alleles, [{ tg: 12, t: 5, frequency: 0.4 }, { tg: 10, t: 9, frequency: 0.6 }]);
  const deep = genotype([[tract(11, 7), 7000], [tract(10, 7), 2000], [tract(11, 6), 600], [
    tract(9, 7),
    400,
  ]]);
  assert.equal(summary(deep), "(TG)11-7T/(TG)11-7T HIGH");
});

Deno.test("whatever could hide an allele lowers the confidence, and says so", () => {
  assert.match(summary(genotype([[tract(11, 7), 12]])), /LOW Only 12 reads/);
  assert.match(summary(genotype([[tract(11, 7), 85], [tract(12, 5), 15]])), /12-5T.* LOW .*only 15%/);
  assert.match(summary(genotype([[tract(11, 7), 50]], 45)), /LOW .*an allele may be missing/);
  assert.match(
    summary(genotype([[tract(11, 7), 40], [tract(10, 9), 35], [tract(12, 5), 25]])),
    /LOW .*More reads show \(TG\)12-5T/,
  );
  for (let minor = 11; minor <= 50; minor += 3) {
    assert.match(summary(genotype([[tract(11, 7), 100 - minor], [tract(12, 5), minor]])), /12-5T/);
  }
});

Deno.test("too few reads, or an allele that is not TG and T, give a reason and no genotype", () => {
  assert.match(summary(genotype([])), /read whole in 0 reads, and a genotype needs 10/);
  assert.match(summary(genotype([[tract(11, 7), 9]])), /in 9 reads/);
  assert.match(
    summary(genotype([[tract(11, 7), 50], [`${tract(11, 3)}CTTT`, 45]])),
    /45 of the 95 reads.*TTTCTTT.*another variant/,
  );
});
