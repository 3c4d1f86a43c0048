import assert from "node:assert/strict";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { inputFile } from "../formats/input_file.ts";
import { testSources } from "../reference/test_sources.ts";
import { Hpo } from "./hpo.ts";

const phenotype = (name: string) => inputFile(publicData(`annotation/phenotype/${name}`));

dataTest("HPO as JSON is searched by name, synonym and id, and gives the genes of descendants", async () => {
  using s = testSources();
  const files = [
    "genes_to_phenotype.2023-legacy-format.txt.gz",
    "hp.v2024-08-13.json.gz",
    "phenotype.v2023-04-05.slice.hpoa.gz",
  ];
  const reference = await s.build({ hpo: files.map(phenotype) });
  assert.deepEqual(Object.keys(reference.manifest.sources).sort(), [
    "fasta",
    "hpo",
    "hpoAnnotations",
    "hpoGenes",
  ]);
  const hpo = (await Hpo.open(reference))!;
  for (const text of ["seizure", "EPILEPSY", "seiz", "hp:0001250", "0001250", "HP:0001275"]) {
    assert.equal(hpo.search(text, 5)[0].id, "HP:0001250", text);
  }
  assert.equal(hpo.search("carcinoma breast", 1)[0].name, "Breast carcinoma");
  assert.deepEqual(hpo.search(" ", 5), []);
  assert.equal(hpo.term("HP:0000057")?.id, "HP:0008665");
  const [neoplasm, carcinoma] = [hpo.genesOf("HP:0002664")!, hpo.genesOf("HP:0003002")!];
  assert.ok(carcinoma.includes("BRCA1") && carcinoma.every((gene) => neoplasm.includes(gene)));
});

dataTest("HPO as OBO gives terms, synonyms and parents; absent genes are not an empty list", async () => {
  using s = testSources();
  assert.equal(await Hpo.open(await s.build()), undefined);
  const reference = await s.build({ hpo: phenotype("hp.v2016-04-01.obo.gz") });
  assert.equal(reference.manifest.sources.hpo?.release, "2016-04-01");
  const hpo = (await Hpo.open(reference))!;
  assert.deepEqual(hpo.term("HP:0004715"), {
    id: "HP:0000003",
    name: "Multicystic kidney dysplasia",
    synonyms: ["Multicystic dysplastic kidney", "Multicystic kidneys", "Multicystic renal dysplasia"],
    parents: ["HP:0000107"],
    formerIds: ["HP:0004715"],
  });
  assert.equal(hpo.genesOf("HP:0000003"), undefined);
});

Deno.test("a broken ontology is refused with its line", async () => {
  using s = testSources();
  const refuses = (text: string, message: RegExp) =>
    assert.rejects(s.build({ hpo: s.file("hp", text) }), message);
  await refuses(
    "format-version: 1.2\n\n[Term]\nid: HP:0000001\n",
    /hp, line 3: the term lacks its id or name/,
  );
  await refuses("<html>\n", /hp, line 1: "<html>" is not/);
  await refuses('{\n"graphs": [\n', /hp, line 2: the JSON is broken/);
  await refuses("{}", /is JSON, but not an ontology/);
});
