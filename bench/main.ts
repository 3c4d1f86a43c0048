// `deno task bench [PART...]`: each speed target beside its peer, in one table. It wants an otherwise idle machine.
import { cpus, totalmem } from "node:os";
import { genomeCalls } from "./genome_calls.ts";
import { benchGridAlone, passQc } from "./grid.ts";
import { benchGenomeGrid } from "./grid_genome.ts";
import { benchGrowingLab } from "./growing_lab.ts";
import { benchImport } from "./import.ts";
import { startLab } from "./lab.ts";
import { benchPipeline } from "./pipeline.ts";
import { printResults, type Result } from "./result.ts";
import { benchUpload } from "./upload.ts";

const GENOME_CALLS = 5_000_000;

const PARTS: Record<string, () => Promise<Result[]>> = {
  pipeline: () => benchPipeline(),
  upload: () => benchUpload(),
  embedded: () => benchGridAlone(true),
  lab: () => benchGrowingLab(),
  genome: benchGenome,
};

async function benchGenome(): Promise<Result[]> {
  const made = await genomeCalls(GENOME_CALLS);
  await using lab = await startLab();
  const { results, genome } = await benchImport(lab, made, GENOME_CALLS);
  const { seconds } = await lab.measure(() => passQc(lab.api, genome!.sampleId));
  console.error(`Passed QC in ${seconds.toFixed(1)} s`);
  await lab.idle();
  return [...results, ...await benchGenomeGrid(lab, genome!.sampleId)];
}

const named = Deno.args.filter((argument) => !argument.startsWith("-"));
const unknown = named.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(", ")}.`);
  Deno.exit(2);
}

const results: Result[] = [];
for (const name of named.length > 0 ? named : Object.keys(PARTS)) {
  console.error(`Measuring: ${name}`);
  try {
    const part = await PARTS[name]();
    for (const { work, measured, beside } of part) console.error(`  ${work}: ${measured} | ${beside}`);
    results.push(...part);
  } catch (error) {
    // The other parts take too long to lose.
    console.error(error);
    results.push({ work: name, measured: "failed", beside: "", target: "", holds: false });
    Deno.exitCode = 1;
  }
}
console.log(`${cpus().length} cores of ${cpus()[0].model}, ${(totalmem() / 2 ** 30).toFixed(0)} GB\n`);
printResults(results);
