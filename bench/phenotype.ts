// Ranks 300 candidate genes for each of 200 simulated patients, with the real HPO files.
// Run: deno run -A bench/phenotype.ts
import { inputFile } from "../genomics/formats/input_file.ts";
import { Hpo } from "../genomics/ontology/hpo.ts";
import {
  simulatedRanks,
  type Simulation,
  STANDARD_SIMULATION,
} from "../genomics/phenotype/simulate_patients.ts";
import { testSources } from "../genomics/reference/test_sources.ts";
import { runTask } from "../server/jobs/run_task.ts";
import { publicData } from "../tests/support/public_data.ts";

const FILES = ["hp.v2024-08-13.json.gz", "genes_to_phenotype.2023-legacy-format.txt.gz"];
const SIMULATIONS: Record<string, Partial<Simulation>> = {
  "3-5 terms, 40% vaguer, 1-2 of noise": {},
  "2-3 terms, 60% vaguer, 2-3 of noise": { ownTerms: [2, 3], vague: 0.6, noise: [2, 3] },
};

using sources = testSources();
const reference = await sources.build({
  hpo: FILES.map((name) => inputFile(publicData(`annotation/phenotype/${name}`))),
});
const hpo = (await Hpo.open(reference))!;
for (const [name, changes] of Object.entries(SIMULATIONS)) {
  const ranks = simulatedRanks(hpo, { ...STANDARD_SIMULATION, ...changes });
  const within = (top: number): number => ranks.filter((rank) => rank <= top).length;
  console.log(`${name}: of ${ranks.length}, ${within(1)} first and ${within(10)} in the top ten`);
}

const start = performance.now();
const codeSets = [["HP:0001250", "HP:0001263", "HP:0000252", "HP:0001629", "HP:0000365"]];
const [{ fits }] = await runTask("phenotype", { reference, codeSets });
const took = Math.round(performance.now() - start);
console.log(`Five terms against ${Object.keys(fits!.byGene).length} genes, in a new process: ${took} ms`);
