import assert from "node:assert/strict";
import type { FamilyAllele, MemberGenotype, PedigreeMember } from "../../contract/family_genotypes.ts";
import type { Fingerprint } from "../../contract/identity_evidence.ts";
import { TRIO } from "../family/test_support.ts";
import { Random } from "../simulate/random.ts";
import { PedigreeChecker } from "./check_pedigree.ts";
import { compareFingerprints } from "./compare_fingerprints.ts";
import { kinshipIn } from "./expected_kinship.ts";
import { FingerprintBuilder } from "./fingerprint.ts";

const PER_GENE = 5;
const CALLS = ["ref", "het", "hom"] as const;

/** Copies of the allele at each site in two children and their parents. A gene is inherited whole. */
function simulateFamily(genes: number, seed: number): number[][] {
  const random = new Random(seed);
  const people: number[][] = [[], [], [], []];
  for (let gene = 0; gene < genes; gene++) {
    const frequencies = Array.from({ length: PER_GENE }, () => random.between(0.05, 0.95));
    const [a, b, c, d] = [0, 1, 2, 3].map(() =>
      frequencies.map((frequency) => Number(random.chance(frequency)))
    );
    const child = (): number[][] => [random.pick([a, b]), random.pick([c, d])];
    [child(), [a, b], [c, d], child()].forEach(([x, y], who) =>
      people[who].push(...x.map((copy, i) => copy + y[i]))
    );
  }
  return people;
}

function allelesOf(people: number[][]): FamilyAllele[] {
  return people[0].map((_, site) => {
    const gene = Math.floor(site / PER_GENE);
    const position = (Math.floor(gene / 22) + 1) * 9_000_000 + site % PER_GENE * 500;
    return {
      allele: { contig: `chr${gene % 22 + 1}`, position, ref: "A", alt: "G" },
      genotypes: people.map((copies): MemberGenotype => ({
        call: CALLS[copies[site]],
        depth: 40,
        altDepth: 20 * copies[site],
      })),
    };
  });
}

function print(copies: number[], sample: Partial<Fingerprint> = {}): Fingerprint {
  const builder = new FingerprintBuilder();
  builder.add(allelesOf([copies]));
  return builder.finish({ assembly: "GRCh38", tumour: false, ...sample });
}

Deno.test("no relative is ever the same person, and nobody differs from themselves or their tumour", () => {
  for (const genes of [2, 10, 30, 60, 200]) {
    for (let seed = 0; seed < 20; seed++) {
      const [child, father, , sibling] = simulateFamily(genes, seed);
      // Half of the genes have lost one parent's copy, and half of the repeat's targets have failed.
      const tumourOf = (copies: number[]): number[] =>
        copies.map((count, site) => count === 1 && Math.floor(site / PER_GENE) % 2 ? site % 2 * 2 : count);
      const repeat = child.map((count, site) => site < child.length / 2 ? count : 0);
      for (const panel of [undefined, "panel"]) {
        const verdict = (copies: number[], tumour = false): string =>
          compareFingerprints(print(copies, { panel, tumour }), print(child, { panel })).verdict;
        const own = [verdict(child), verdict(repeat), verdict(tumourOf(child), true)];
        const others = [father, sibling].flatMap((
          copies,
        ) => [verdict(copies), verdict(tumourOf(copies), true)]);
        assert.ok(!own.includes("different") && !others.includes("same"), `${genes} genes, seed ${seed}`);
        if (genes === 2) assert.equal(own[0], "unclear");
        if (genes === 200) assert.deepEqual([...own, others[0]], ["same", "same", "same", "different"]);
      }
    }
  }
});

Deno.test("fingerprints of two assemblies say nothing", () => {
  const [child] = simulateFamily(100, 1);
  assert.equal(compareFingerprints(print(child), print(child, { assembly: "GRCh37" })).verdict, "unclear");
});

const FAMILY: PedigreeMember[] = [...TRIO, { ...TRIO[0], individual: "sibling" }];

function verdicts(alleles: FamilyAllele[], members = FAMILY): Set<string> {
  const checker = new PedigreeChecker(members);
  checker.add(alleles);
  return new Set(checker.checks().map(({ verdict }) => verdict));
}

Deno.test("a true family agrees with its pedigree, a stranger in it conflicts, and two genes are too few", () => {
  for (let seed = 0; seed < 4; seed++) {
    const family = simulateFamily(200, seed);
    assert.deepEqual(verdicts(allelesOf(family)), new Set(["agrees"]));
    assert.ok(verdicts(allelesOf(family.with(1, simulateFamily(200, 99)[1]))).has("conflicts"));
    assert.deepEqual(verdicts(allelesOf(simulateFamily(2, seed))), new Set(["tooFewSites"]));
  }
});

Deno.test("siblings without recorded parents, and separate VCFs, raise no false warning", () => {
  const [child, father, mother, sibling] = simulateFamily(200, 1);
  const unlinked = [FAMILY[0], FAMILY[3]].map((member) => ({ ...member, father: null, mother: null }));
  assert.deepEqual(verdicts(allelesOf([child, sibling]), unlinked), new Set(["agrees"]));
  const separate = allelesOf([child, father, mother]).map(({ allele, genotypes }) => ({
    allele,
    genotypes: genotypes.map((genotype): MemberGenotype =>
      genotype.call === "ref" ? { call: "unknown" } : genotype
    ),
  }));
  assert.deepEqual(verdicts(separate, TRIO), new Set(["tooFewSites"]));
});

Deno.test("kinship follows the pedigree, and a cycle is refused", () => {
  const kinship = kinshipIn([...FAMILY, {
    ...TRIO[0],
    individual: "niece",
    father: "sibling",
    mother: null,
  }]);
  assert.deepEqual(["child", "father", "sibling", "niece"].map((other) => kinship("child", other)), [
    0.5,
    0.25,
    0.25,
    0.125,
  ]);
  assert.equal(kinship("father", "mother"), 0);
  assert.throws(
    () => kinshipIn([TRIO[0], { ...TRIO[1], father: "child" }])("child", "father"),
    /own ancestor/,
  );
});
