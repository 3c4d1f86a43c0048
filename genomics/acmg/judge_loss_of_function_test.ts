import assert from "node:assert/strict";
import { type GeneOptions, testGene } from "./test_gene.ts";

// Exons end at c.60, 150, 250, 280 and 510. Codons 8, 22, 29, ... are TAC, which C>A makes a stop.

for (const strand of [1, -1] as const) {
  Deno.test(`PVS1 follows the decision tree on strand ${strand}`, async (t) => {
    using gene = await testGene({ strand });
    const cases: [string, string, string, RegExp][] = [
      [
        "a stop that decays is very strong",
        "66C>A",
        "very_strong",
        /codon 22.*decay is expected.*haploinsufficient/,
      ],
      ["a frameshift whose stop decays is very strong", "70del", "very_strong", /decay is expected/],
      ["a stop 51 bases before the last junction decays", "457_459delinsTAA", "very_strong", /codon 153/],
      ["a stop within its last 50 bases does not", "460_462delinsTAA", "strong", /escapes decay and 23.5%/],
      [
        "a frameshift before them, with its stop within them, does not",
        "457_458del",
        "strong",
        /escapes decay/,
      ],
      ["a stop in the last exon that takes over a tenth is strong", "528C>A", "strong", /12.5%/],
      ["one that takes less is moderate", "570C>A", "moderate", /5.5%/],
      ["skipping an exon out of frame is very strong", "250+1G>A", "very_strong", /exon 3 breaks/],
      ["so is losing its acceptor", "151-2A>G", "very_strong", /exon 3 breaks/],
      ["skipping the last exon but one escapes decay", "510+1G>A", "strong", /exon 5 breaks.*escapes decay/],
      ["skipping a large exon in frame is strong", "150+2T>A", "strong", /exon 2 keeps.*15.0%/],
      ["skipping a small one is moderate", "280+1G>T", "moderate", /exon 4 keeps.*5.0%/],
      ["the last acceptor takes the protein's end", "511-1G>C", "strong", /Exon 6 holds the end/],
      ["the first donor is read through", "60+1G>A", "very_strong", /first exon cannot be skipped/],
      ["a deletion of two exons is judged by both", "151-5_280+9del", "very_strong", /exon 3–4 breaks/],
      ["a lost start only supports", "2T>C", "supporting", /next methionine is at codon 15/],
      ["a deletion past the transcript's end counts", "520_603+40del", "strong", /escapes decay and 13.5%/],
      [
        "a deletion of the whole gene is very strong",
        "1-30_603+40del",
        "very_strong",
        /whole coding sequence/,
      ],
      ["a duplicated donor is still there", "250insGTAAGTC", "not_met", /stay whole|It is for/],
      ["a missense variant is no loss", "65A>G", "not_met", /It is for nonsense/],
      ["nor is a lost stop", "601T>C", "not_met", /It is for nonsense/],
    ];
    for (const [name, change, expected, words] of cases) {
      await t.step(name, async () => {
        const { state, strength, text } = await gene.judge(change, "PVS1");
        assert.equal(strength ?? state, expected, text);
        assert.match(text, words);
      });
    }
  });
}

Deno.test("other pathogenic variants mark a lost part as critical", async () => {
  using gene = await testGene({
    clinvar: ["570C>A Pathogenic", "591C>A Pathogenic", "590A>G Pathogenic", "23A>G Pathogenic"]
      .concat("254A>G Pathogenic", "275A>G Likely_pathogenic"),
  });
  assert.equal(await gene.outcome("549C>A", "PVS1"), "strong");
  assert.equal(await gene.outcome("591C>A", "PVS1"), "moderate", "its own record is no evidence");
  assert.equal(await gene.outcome("280+1G>T", "PVS1"), "strong");
  assert.equal(await gene.outcome("2T>C", "PVS1"), "moderate");
});

Deno.test("truncations inside an in-frame exon do not make skipping it critical", async () => {
  using gene = await testGene({ clinvar: ["255C>A Pathogenic", "276C>A Pathogenic"] });
  assert.equal(await gene.outcome("280+1G>T", "PVS1"), "moderate");
});

Deno.test("PVS1 needs evidence that loss of function causes the disease", async (t) => {
  const early = ["24C>A Pathogenic", "87C>A Pathogenic", "108C>A Likely_pathogenic"];
  const late = ["528C>A Pathogenic", "549C>A Pathogenic", "570C>A Pathogenic"];
  const tolerant = { pLI: 0, missenseZ: 0 };
  const all = { dosage: 1, diseases: ["AD Definitive"], constraint: tolerant, clinvar: ["23A>G Benign"] };
  const cases: [string, GeneOptions, string][] = [
    ["a dominant disease alone shows no mechanism", all, "not_met"],
    [
      "a gain-of-function gene gets none, whatever ClinVar holds",
      { ...all, dosage: 0, clinvar: early },
      "not_met",
    ],
    [
      "a recessive gene needs neither dosage nor constraint",
      { ...all, dosage: 40, diseases: ["AR Strong"] },
      "very_strong",
    ],
    ["ClinGen's recessive score is enough", { dosage: 30 }, "very_strong"],
    ["a moderate link counts one step less", { ...all, diseases: ["AR Moderate"] }, "strong"],
    ["a limited one does not count", { ...all, diseases: ["AR Limited"] }, "not_met"],
    ["a refuted one outweighs ClinVar", { ...all, diseases: ["AD Refuted"], clinvar: early }, "not_met"],
    ["three other truncations are enough", { ...all, clinvar: early }, "very_strong"],
    [
      "its own record is not the third",
      { ...all, clinvar: [...early.slice(1), "66C>A Pathogenic"] },
      "not_met",
    ],
    ["truncations that escape decay may be gains of function", { ...all, clinvar: late }, "not_met"],
    [
      "constraint in a disease gene is enough",
      { ...all, constraint: { ...tolerant, pLI: 1 } },
      "very_strong",
    ],
    [
      "constraint alone counts one step less",
      { dosage: null, constraint: { ...tolerant, pLI: 1 } },
      "strong",
    ],
    ["without the sources it is not judged", { dosage: null }, "not_judged"],
  ];
  for (const [name, options, expected] of cases) {
    await t.step(name, async () => {
      using gene = await testGene(options);
      assert.equal(await gene.outcome("66C>A", "PVS1"), expected);
    });
  }
});
