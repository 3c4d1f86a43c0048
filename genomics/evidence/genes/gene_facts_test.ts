import assert from "node:assert/strict";
import { dataTest, publicData } from "../../../tests/support/public_data.ts";
import { inputFile } from "../../formats/input_file.ts";
import { testSources } from "../../reference/test_sources.ts";
import { GeneFacts } from "./gene_facts.ts";

const genes = (name: string) => inputFile(publicData(`annotation/releases/genes/${name}`));

dataTest("ClinGen's lists and gnomAD 4.1 give inheritance, validity, dosage and constraint", async () => {
  using s = testSources();
  const facts = await GeneFacts.open(
    await s.build({
      constraint: genes("gnomad.v4.1.constraint_metrics.slice.tsv.gz"),
      dosage: genes("ClinGen_gene_curation_list_GRCh38.tsv.gz"),
      validity: genes("Clingen-Gene-Disease-Summary-2025-01-09.csv.gz"),
    }),
  );
  const brca1 = facts.summaryOf("BRCA1")!;
  assert.deepEqual([brca1.inheritance, brca1.validity, brca1.haploinsufficiency], [
    ["AD", "AR"],
    "definitive",
    3,
  ]);
  assert.equal(brca1.omimMorbid, undefined);
  assert.deepEqual([facts.summaryOf("A2ML1")?.inheritance, facts.summaryOf("A2ML1")?.validity], [
    [],
    "disputed",
  ]);
  assert.ok(facts.summaryOf("AAGAB")!.loeuf! > 0);
  assert.equal(facts.summaryOf("constructor"), undefined);
});

dataTest("GenCC and gnomAD 4.1.1 are read by their own headers", async () => {
  using s = testSources();
  const facts = await GeneFacts.open(
    await s.build({
      constraint: genes("gnomad.v4.1.1.constraint_metrics.brca.tsv.gz"),
      validity: genes("gencc-submissions.slice.tsv.gz"),
    }),
  );
  assert.deepEqual(facts.diseasesOf("APC")[0], {
    id: "MONDO:0021056",
    name: "familial adenomatous polyposis 1",
    inheritance: ["AD"],
    validity: "definitive",
    source: "Ambry Genetics",
  });
  assert.ok(facts.summaryOf("BRCA1")!.pLI! < 0.01);
});

Deno.test("constraint is that of the MANE Select transcript, and a missing value stays missing", async () => {
  using s = testSources();
  const header = "gene\ttranscript\tcanonical\tmane_select\tlof.pLI\tlof.oe_ci.upper\tmis.z_score\n";
  const constraint = s.file(
    "c.tsv",
    `${header}A\tENST1\ttrue\tfalse\t0.1\t1\t1\nA\tENST2\tfalse\ttrue\t0.9\t0.2\tNA\n`,
  );
  const { pLI, loeuf, missenseZ } = (await GeneFacts.open(await s.build({ constraint }))).summaryOf("A")!;
  assert.deepEqual([pLI, loeuf, missenseZ], [0.9, 0.2, undefined]);
  await assert.rejects(
    s.build({ constraint: s.file("c.tsv", `${header}A\tT\t.\t.\thigh\t1\t1\n`) }),
    /c.tsv, line 2: lof.pLI/,
  );
  await assert.rejects(s.build({ dosage: constraint }), /Is this ClinGen's gene curation list/);
});

Deno.test("HPO's current files give inheritance and OMIM links, leaving out negated terms", async () => {
  using s = testSources();
  const hpo = [
    s.file(
      "a",
      [
        "ncbi_gene_id\tgene_symbol\thpo_id\thpo_name\tfrequency\tdisease_id",
        "1\tA\tHP:0001419\tX-linked recessive inheritance\t-\tOMIM:1",
        "2\tB\tHP:0001250\tSeizure\t1/2\tORPHA:2",
        "3\t-\tHP:0001250\tSeizure\t-\tOMIM:3",
      ].join("\n"),
    ),
    s.file(
      "b",
      [
        "#version: 2025-05-06",
        "database_id\tdisease_name\tqualifier\thpo_id",
        'ORPHA:2\t"B" syndrome\t\tHP:0000007',
        'ORPHA:2\t"B" syndrome\tNOT\tHP:0000006',
      ].join("\n"),
    ),
  ];
  const facts = await GeneFacts.open(await s.build({ hpo }));
  assert.deepEqual([facts.summaryOf("A")?.inheritance, facts.summaryOf("A")?.omimMorbid], [["XLR"], true]);
  assert.equal(facts.summaryOf("B")?.omimMorbid, false);
  assert.deepEqual(facts.diseasesOf("B"), [{
    id: "ORPHA:2",
    name: '"B" syndrome',
    inheritance: ["AR"],
    source: "HPO",
  }]);
});
