import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { FamilyAllele, PedigreeMember } from "../../contract/family_genotypes.ts";
import { compoundPairs } from "./compound_pairs.ts";
import { type AlleleModes, inheritanceOf } from "./inheritance.ts";
import { genotypesOf, TRIO } from "./test_support.ts";

const [SON, FATHER, MOTHER] = TRIO;
const GIRL: PedigreeMember[] = [{ ...SON, sex: "female" }, FATHER, MOTHER];
const withSibling = (
  affected: boolean | null,
): PedigreeMember[] => [...TRIO, { ...SON, individual: "sibling", affected }];

function at(contig: string, words: string, position = 5_000_000): FamilyAllele {
  return { allele: { contig, position, ref: "A", alt: "G" }, genotypes: genotypesOf(words) };
}

function modes(contig: string, words: string, members = TRIO, position?: number): AlleleModes {
  return inheritanceOf(at(contig, words, position), { members, proband: "child", assembly: "GRCh38" });
}

function pairs(words: string[], members = TRIO, contig = "chr1"): string[] {
  const found = compoundPairs(words.map((each) => at(contig, each)), {
    members,
    proband: "child",
    assembly: "GRCh38",
  });
  return [...found].map(({ origins, fit }) => `${origins.join("+")} ${fit}`);
}

Deno.test("a de novo needs both parents to lack it, and is uncertain where one is not covered", () => {
  assert.deepEqual(modes("chr1", "het ref ref"), { deNovo: "fits", dominant: "fits" });
  assert.deepEqual(modes("chr1", "het het ref"), {});
  assert.deepEqual(modes("chr1", "ref ref ref"), {});
  for (const father of ["unknown", "ref?", "het?"]) {
    assert.equal(modes("chr1", `het ${father} ref`).deNovo, "uncertain");
  }
  assert.equal(modes("chr1", "het ref", [{ ...SON, father: null }, MOTHER]).deNovo, "uncertain");
});

Deno.test("a mosaic parent does not hide a de novo", () => {
  for (const call of ["ref", "het"] as const) {
    const site = at("chr1", "het ref ref");
    site.genotypes[2] = { call, depth: 200, altDepth: 16, quality: 99 };
    assert.equal(
      inheritanceOf(site, { members: TRIO, proband: "child", assembly: "GRCh38" }).deNovo,
      "uncertain",
    );
  }
});

Deno.test("dominant and recessive follow the affected, and ignore those of unknown status", () => {
  assert.deepEqual(modes("chr1", "het het ref", [SON, { ...FATHER, affected: true }, MOTHER]), {
    dominant: "fits",
  });
  assert.deepEqual(modes("chr1", "het het ref", [SON, { ...FATHER, affected: null }, MOTHER]), {
    dominant: "fits",
  });
  assert.deepEqual(modes("chr1", "hom het het"), { recessive: "fits" });
  assert.deepEqual(modes("chr1", "hom hom het"), {});
  assert.deepEqual(modes("chr1", "hom het het hom", withSibling(false)), {});
  assert.deepEqual(modes("chr1", "hom het het het", withSibling(true)), {});
  assert.deepEqual(modes("chr1", "hom het het hom", withSibling(null)), { recessive: "fits" });
});

Deno.test("a homozygote with one carrier parent stays, as the other copy may be deleted", () => {
  assert.deepEqual(modes("chr1", "hom het ref"), { recessive: "uncertain" });
});

Deno.test("a son has X from his mother and Y from his father, except in the pseudoautosomal regions", () => {
  assert.deepEqual(modes("chrX", "hemi ref het"), { xLinked: "fits" });
  assert.deepEqual(modes("X", "hom ref het"), { xLinked: "fits" });
  assert.deepEqual(modes("chrX", "hemi hemi het"), {});
  assert.deepEqual(modes("chrX", "het ref het"), { xLinked: "uncertain" });
  assert.equal(modes("chrX", "hemi unknown ref").deNovo, "fits");
  assert.equal(modes("chrY", "hemi ref unknown").deNovo, "fits");
  assert.equal(modes("chrM", "hemi hemi ref").deNovo, "fits");
  assert.deepEqual(modes("chrX", "hom het het", TRIO, 600_000), { recessive: "fits" });
  assert.equal(modes("chrX", "het ref ref", GIRL).xLinked, "fits");
  assert.deepEqual(modes("chrX", "het ref het", GIRL), { xLinked: "uncertain" });
});

Deno.test("a compound pair has one hit from each parent, or one that is new", () => {
  assert.deepEqual(pairs(["het het ref", "het ref het"]), ["father+mother fits"]);
  assert.deepEqual(pairs(["het het ref", "het het ref"]), []);
  assert.deepEqual(pairs(["het het ref", "het ref ref"]), ["father+deNovo uncertain"]);
  assert.deepEqual(pairs(["het het ref", "het unknown het"]), ["father+unknown uncertain"]);
  assert.deepEqual(pairs(["het", "het"], [{ ...SON, father: null, mother: null }]), [
    "unknown+unknown uncertain",
  ]);
  assert.deepEqual(pairs(["het het ref het", "het ref het het"], withSibling(false)), []);
  assert.deepEqual(pairs(["het het ref het", "het ref het ref"], withSibling(false)), ["father+mother fits"]);
  assert.deepEqual(pairs(["het het ref het", "het ref het ref"], withSibling(true)), []);
  assert.deepEqual(pairs(["het ref ref", "het ref het"], TRIO, "chrX"), []);
  assert.equal(pairs(["het ref ref", "het ref het"], GIRL, "chrX").length, 1);
});

Deno.test("an allele that a well relative has twice is still half of a possible pair", () => {
  assert.deepEqual(pairs(["het hom ref", "het ref het"]), ["father+mother uncertain"]);
  assert.deepEqual(pairs(["het hemi ref", "het ref het"], GIRL, "chrX"), ["father+mother uncertain"]);
  assert.deepEqual(pairs(["het het het hom", "het ref het ref"], withSibling(false)), []);
  assert.deepEqual(pairs(["het hom ref", "het het ref"]), []);
  assert.deepEqual(pairs(["het hom ref", "het het het"]), []);
});

Deno.test("doubt about a relative never takes a candidate away", async () => {
  const family = fc.tuple(
    fc.constantFrom("male", "female", null),
    ...[1, 2, 3].map(() => fc.constantFrom(true, false, null)),
  )
    .map(([sex, ...statuses]) =>
      withSibling(null).map((member, index) =>
        ({ ...member, ...index === 0 ? { sex } : { affected: statuses[index - 1] } }) as PedigreeMember
      )
    );
  const site = fc.array(fc.constantFrom("ref", "het", "het", "hom"), { minLength: 4, maxLength: 4 });
  const doubt = fc.constantFrom("unknown", "ref?", "het?", "hom?");
  await fc.assert(
    fc.property(
      family,
      fc.constantFrom("1", "X", "MT"),
      site,
      site,
      fc.integer({ min: 1, max: 3 }),
      doubt,
      (members, contig, a, b, who, word) => {
        const [sure, doubted, other] = [a, a.with(who, word as "ref"), b].map((words) => words.join(" "));
        for (const mode of Object.keys(modes(contig, sure, members))) {
          assert.ok(
            mode in modes(contig, doubted, members),
          );
        }
        assert.ok(
          pairs([doubted, other], members, contig).length >= pairs([sure, other], members, contig).length,
        );
      },
    ),
    { seed: 1, numRuns: 3000 },
  );
});
