import assert from "node:assert/strict";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { inputFile } from "../formats/input_file.ts";
import { Hpo } from "../ontology/hpo.ts";
import { testSources } from "../reference/test_sources.ts";
import { GeneMatcher } from "./gene_matcher.ts";
import { phenotypeProfile } from "./phenotype_profile.ts";
import { simulatedRanks, STANDARD_SIMULATION } from "./simulate_patients.ts";

const ABNORMAL = "HP:0000118";
const PARENTS = {
  all: [],
  dominant: ["all"],
  [ABNORMAL]: ["all"],
  brain: [ABNORMAL],
  seizure: ["brain"],
  focal: ["seizure"],
  absence: ["seizure"],
  ataxia: ["brain"],
  eye: [ABNORMAL],
  nystagmus: ["eye", "brain"],
  skin: [ABNORMAL],
};
const hpo = new Hpo(
  Object.entries(PARENTS).map(([id, parents]) => ({
    id,
    name: id,
    parents,
    synonyms: [],
    formerIds: [`old ${id}`],
  })),
  new Map([
    ["old focal", ["Focal"]],
    ["absence", ["ABSENCE"]],
    ["ataxia", ["ATAXIA"]],
    ["eye", ["EYE"]],
    ["skin", ["SKIN"]],
    ["dominant", ["BARE", "SKIN"]],
  ]),
);
const profile = (...codes: string[]) => phenotypeProfile(hpo, new GeneMatcher(hpo), codes);

Deno.test("a gene's fit is the information of the common ancestor, as a share of the patient's", () => {
  const { fits, matches, terms } = profile("focal");
  const share = (genes: number) => Number((Math.log(6 / genes) / Math.log(6)).toFixed(4));
  assert.deepEqual(fits?.byGene, { FOCAL: 1, ABSENCE: share(2), ATAXIA: share(3), EYE: 0, SKIN: 0 });
  assert.deepEqual(matches.ABSENCE.map((place) => terms[place].code), ["focal", "absence", "seizure"]);
  assert.deepEqual(matches.SKIN, []);
});

Deno.test("a term that no gene has is matched through its most informative ancestor, along any parent", () => {
  const { byGene } = profile("nystagmus").fits!;
  assert.ok(byGene.EYE === 1 && byGene.ATAXIA > 0 && byGene.ATAXIA < 1);
});

Deno.test("a former id counts as its successor, once, and an unknown one is listed", () => {
  const mixed = profile("old focal", "focal", "gone", "skin");
  assert.deepEqual(mixed.fits, profile("focal", "skin").fits);
  assert.deepEqual([mixed.patientTermCount, mixed.unknownCodes], [2, ["gone"]]);
});

Deno.test("terms that tell no gene from another give no fits", () => {
  for (const codes of [[], ["gone"], ["all", ABNORMAL]]) assert.equal(profile(...codes).fits, undefined);
});

dataTest(
  "with the real HPO, nine in ten simulated patients have their gene in the top ten of 300",
  async () => {
    using sources = testSources();
    const files = ["hp.v2024-08-13.json.gz", "genes_to_phenotype.2023-legacy-format.txt.gz"]
      .map((name) => inputFile(publicData(`annotation/phenotype/${name}`)));
    const real = (await Hpo.open(await sources.build({ hpo: files })))!;
    const ranks = simulatedRanks(real, { ...STANDARD_SIMULATION, patients: 60 });
    assert.ok(ranks.filter((rank) => rank <= 10).length >= 54, `ranks: ${ranks}`);
  },
);
