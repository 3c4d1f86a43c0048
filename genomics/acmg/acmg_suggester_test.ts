import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Acmg } from "../../contract/acmg.ts";
import { CRITERION_CODES, type CriterionCode } from "../../contract/acmg_criteria.ts";
import { explain } from "../../contract/acmg_explain.ts";
import { createFormat } from "../../contract/format.ts";
import { dataTest } from "../../tests/support/public_data.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { buildBrca1, calledPathogenic, compareWithClinvar } from "./measure_brca1.ts";
import { type GeneOptions, testGene } from "./test_gene.ts";

// Codons 22 to 28 are TAC GAT AGA AAG TGG CTG AGT, from c.64, and the seven repeat.

async function assertOutcomes(
  options: GeneOptions,
  ...cases: `${string} ${CriterionCode} ${string}`[]
): Promise<void> {
  using gene = await testGene(options);
  for (const line of cases) {
    const [change, code] = line.split(" ") as [string, CriterionCode];
    const { state, strength, text } = await gene.judge(change, code);
    assert.equal(`${change} ${code} ${strength ?? state}`, line, text);
  }
}

Deno.test("PS1 and PM5 rest on other variants of the residue, never on the variant's own record", () =>
  assertOutcomes(
    {
      clinvar: [
        "72A>C Pathogenic",
        "75G>C Likely_pathogenic",
        "78G>C Pathogenic 0",
        "68A>G Uncertain_significance",
      ]
        .concat("149A>G Pathogenic"),
    },
    "72A>T PS1 strong",
    "72A>T PM5 not_met",
    "72A>C PS1 not_met",
    "72A>C PM5 not_met",
    "71G>C PS1 not_met",
    "71G>C PM5 moderate",
    "75G>T PS1 moderate",
    "73A>G PM5 supporting",
    "78G>T PS1 not_met",
    "68A>T PM5 not_met",
    // At an exon's edge the known variant may be pathogenic by splicing.
    "148T>C PM5 not_met",
  ));

Deno.test("PS1 at a splice site makes up for a weak PVS1, and only supports a full one", () =>
  assertOutcomes(
    { clinvar: ["150+1G>A Pathogenic", "250+1G>A Pathogenic"] },
    "150+2T>A PS1 strong",
    "250+2T>A PS1 supporting",
    "150+1G>A PS1 not_met",
    "151-2A>G PS1 not_met",
  ));

Deno.test("PM1 takes four other pathogenic residues nearby, and no benign one", async () => {
  const clinvar = ["65A>G", "68A>G", "71G>C", "73A>G"].map((change) => `${change} Pathogenic`);
  await assertOutcomes(
    { clinvar },
    "77G>C PM1 moderate",
    "79_81del PM1 moderate",
    "73A>G PM1 not_met",
    "107A>G PM1 not_met",
  );
  await assertOutcomes({ clinvar: [...clinvar, "86A>G Benign"] }, "77G>C PM1 not_met");
});

Deno.test("PP2 takes constraint with a missense disease, or mostly pathogenic missense variants", async () => {
  const constraint = { pLI: 0, missenseZ: 4 };
  const ten = Array.from({ length: 10 }, (_, index) => `${65 + 21 * index}A>G Pathogenic`);
  await assertOutcomes({ constraint, clinvar: ten.slice(0, 1) }, "77G>C PP2 supporting", "65A>G PP2 not_met");
  await assertOutcomes(
    { constraint: { ...constraint, missenseZ: 1 }, clinvar: ten },
    "77G>C PP2 supporting",
    "65A>G PP2 not_met",
  );
});

Deno.test("BP1 is for a gene of truncating variants, away from its pathogenic missense ones", async () => {
  const deletions = Array.from({ length: 40 }, (_, index) => `${290 + 5 * index}del Pathogenic`);
  await assertOutcomes(
    { clinvar: [...deletions, "65A>G Pathogenic"] },
    "191A>G BP1 supporting",
    "77G>C BP1 not_met",
  );
  await assertOutcomes({ clinvar: deletions.slice(0, 5) }, "191A>G BP1 not_met");
});

Deno.test("PM2, BS1 and BA1 go by gnomAD, where it has looked", () =>
  assertOutcomes(
    {
      gnomad: ["65A>G 1/100000", "68A>G 100/100000", "71G>C 3000/100000", "73A>G 9000/100000", "74A>G 6/100"]
        .concat("77G>C 9000/100000 AC0", "78G>C 1/100", "401A>G 1/500"),
    },
    "66C>A PM2 supporting",
    "66C>A BA1 not_met",
    "65A>G PM2 supporting",
    "68A>G PM2 not_met",
    "68A>G BS1 not_met",
    "71G>C BS1 strong",
    "71G>C BA1 not_met",
    "73A>G BA1 stand_alone",
    "73A>G BS1 not_met",
    "74A>G BA1 not_met",
    "77G>C PM2 not_judged",
    "77G>C BA1 not_judged",
    "78G>C PM2 not_judged",
    "402C>A PM2 not_judged",
    "570C>A PM2 not_judged",
  ));

Deno.test("frequency limits follow the gene's inheritance", async () => {
  const gnomad = ["65A>G 20/100000", "68A>G 1000/100000"];
  await assertOutcomes({ gnomad, diseases: ["AR Strong"] }, "65A>G PM2 supporting", "68A>G BS1 not_met");
  await assertOutcomes({ gnomad, diseases: ["AD Strong"] }, "65A>G PM2 not_met", "68A>G BS1 strong");
  await assertOutcomes(
    { gnomad, diseases: ["AD Strong", "AR Strong"] },
    "65A>G PM2 not_met",
    "68A>G BS1 not_met",
  );
});

Deno.test("PM4 is for a change of length outside repeats, and BP3 for one inside", async () => {
  await assertOutcomes(
    {},
    "70_75del PM4 moderate",
    "70_72del PM4 supporting",
    "70_75del BP3 not_met",
    "601T>C PM4 moderate",
    "364_366del PM4 not_met",
    "364_366del BP3 supporting",
    "570C>A PM4 not_met",
  );
  await assertOutcomes({ clinvar: ["363insCAGCAGCAG Pathogenic"] }, "364_366del BP3 not_met");
});

Deno.test("PP3 and BP4 go by REVEL's calibrated limits", () =>
  assertOutcomes(
    {
      revel: [
        "65A>G 0.644",
        "68A>G 0.773",
        "71G>C 0.932",
        "73A>G 0.643",
        "74A>G 0.29",
        "77G>C 0.183",
        "78G>C 0.016",
      ]
        .concat("86A>G 0.003", "149A>G 0.01"),
    },
    "65A>G PP3 supporting",
    "68A>G PP3 moderate",
    "71G>C PP3 strong",
    "71G>C BP4 not_met",
    "73A>G PP3 not_met",
    "73A>G BP4 not_met",
    "74A>G BP4 supporting",
    "77G>C BP4 moderate",
    "78G>C BP4 strong",
    "86A>G BP4 very_strong",
    "149A>G BP4 not_met",
    "107A>G PP3 not_judged",
    "66C>A PP3 not_met",
  ));

Deno.test("BP7 is for silent changes away from splice sites, and alone leaves them uncertain", async () => {
  await assertOutcomes(
    {},
    "66C>T BP7 supporting",
    "150C>T BP7 not_met",
    "150+20G>A BP7 supporting",
    "150+5G>A BP7 not_met",
    "151-19C>A BP7 not_met",
    "65A>G BP7 not_met",
  );
  using gene = await testGene();
  const { class: value, points } = await gene.suggest("66C>T");
  assert.deepEqual([value, points], [3, -1]);
});

Deno.test("PP5 and BP6 follow the record's stars, and a class without them is kept beside", async () => {
  const clinvar = ["65A>G Pathogenic 3", "68A>G Likely_pathogenic", "71G>C Pathogenic 0", "191A>G Benign 2"]
    .concat("73A>G Conflicting_classifications_of_pathogenicity");
  await assertOutcomes(
    { clinvar },
    "65A>G PP5 very_strong",
    "65A>G BP6 not_met",
    "68A>G PP5 supporting",
    "71G>C PP5 not_met",
    "73A>G PP5 not_met",
    "73A>G BP6 not_met",
    "191A>G BP6 strong",
    "77G>C PP5 not_met",
  );
  using gene = await testGene({ clinvar });
  const { class: value, classWithoutClinvar } = await gene.suggest("65A>G");
  assert.deepEqual([value, classWithoutClinvar], [4, 3]);
});

Deno.test("a source that is not installed leaves its criteria not judged, and says so", async () => {
  using gene = await testGene();
  for (
    const code of [
      "PS1",
      "PM1",
      "PM2",
      "PM5",
      "PP2",
      "PP3",
      "PP5",
      "BA1",
      "BS1",
      "BP1",
      "BP4",
      "BP6",
    ] as const
  ) {
    const { state, text } = await gene.judge("65A>G", code);
    assert.equal(state, "not_judged", code);
    assert.match(text, /^Not installed in this reference: (ClinVar|gnomAD|dbNSFP)/);
  }
});

Deno.test("the nuclear rules are not applied to mitochondrial variants", () =>
  assertOutcomes({ contig: "chrM" }, "66C>A PVS1 not_judged", "66C>A PM2 not_judged"));

Deno.test("any change is judged alike on both strands, with a sentence for every criterion", async () => {
  const options = { clinvar: ["65A>G Pathogenic", "570C>A Pathogenic", "150+1G>A Pathogenic"] };
  using forward = await testGene(options);
  using reverse = await testGene({ ...options, strand: -1 });
  const format = createFormat({ numbers: "cs-CZ", timeZone: "UTC" });
  const edge = fc.tuple(
    fc.constantFrom(1, 60, 61, 150, 151, 250, 251, 280, 281, 510, 511, 603),
    fc.integer({ min: -9, max: 9 }),
  );
  const length = fc.oneof(fc.nat(4), fc.nat(12), fc.nat(900));
  const added = fc.string({ unit: fc.constantFrom(..."ACGT"), maxLength: 7 });
  await fc.assert(
    fc.asyncProperty(edge, length, added, async ([base, offset], length, added) => {
      const at = (shift: number): string => `${base}${shift < 0 ? "" : "+"}${shift}`;
      const room = forward.bases.length - forward.allele(`${at(offset)}del`).position - 3;
      const last = offset + Math.min(length, room) - 1;
      const change = length === 0
        ? `${at(offset)}ins${added || "A"}`
        : `${at(offset)}_${at(last)}delins${added}`;
      fc.pre(forward.allele(change).ref !== forward.allele(change).alt);
      const [one, other] = [Acmg.parse(await forward.suggest(change)), await reverse.suggest(change)];
      for (const code of CRITERION_CODES) {
        assert.doesNotMatch(explain(code, one.criteria, format).text, /^$|undefined|NaN|Infinity/, change);
      }
      const pvs1 = ({ criteria }: Acmg): unknown => criteria.find(({ code }) => code === "PVS1")?.strength;
      assert.equal(pvs1(one), pvs1(other), change);
    }),
    { seed: 1, numRuns: 4000 },
  );
});

dataTest(
  "without their own records, BRCA1's truncating variants come out pathogenic and its benign ones do not",
  async () => {
    using dir = tempDir();
    const reference = await buildBrca1(dir.path, { clinvar: true, gnomad: true });
    const { truncating, benign } = calledPathogenic(await compareWithClinvar(reference, reference));
    assert.ok(truncating.of > 2000 && truncating.called / truncating.of >= 0.95, JSON.stringify(truncating));
    assert.ok(benign.of > 1000 && benign.called / benign.of < 0.005, JSON.stringify(benign));
  },
);
