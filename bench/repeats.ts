// Measures PolyT, MSI and TMB on simulated reads with PCR stutter, through the real aligner.
// Usage: deno run -A bench/repeats.ts [polyt] [msi] [tmb]
import { polyTAlleleName } from "../contract/poly_t.ts";
import { inputFile } from "../genomics/formats/input_file.ts";
import { analyseSample } from "../genomics/pipeline/analyse_sample.ts";
import { basesIn } from "../genomics/pipeline/targets.ts";
import { buildReference } from "../genomics/reference/build_reference.ts";
import { baselineControl, normalControl } from "../genomics/repeats/msi_control.ts";
import { scoreMsi } from "../genomics/repeats/score_msi.ts";
import { msiPanel, polyTTrial } from "../genomics/repeats/simulated_trials.ts";
import type { CarriedVariant } from "../genomics/simulate/haplotype.ts";
import { Random } from "../genomics/simulate/random.ts";
import { BURDEN_PLAN, plantBurden } from "../genomics/simulate/repeats/planted_burden.ts";
import { tractGenotypes } from "../genomics/simulate/repeats/planted_repeats.ts";
import { addStutteredReads } from "../genomics/simulate/repeats/stuttered_reads.ts";
import { tempDir } from "../tests/support/temp_dir.ts";
import { printRow, startTable } from "./markdown_table.ts";

async function polyt(): Promise<void> {
  const genotypes = [1, 2].flatMap(tractGenotypes);
  const truth = genotypes.map((pair) => pair.map(([tg, t]) => polyTAlleleName({ tg, t })).join("/"));
  startTable(
    "Depth",
    "Stutter",
    "Spanning reads",
    "HIGH, right",
    "HIGH, wrong",
    "LOW, right",
    "LOW, wrong",
    "No result",
  );
  for (const [depth, stutter] of [[20, 1], [40, 1], [100, 1], [100, 3], [300, 3]]) {
    const results = await polyTTrial(genotypes, { depth, stutter, seed: `bench/${depth}/${stutter}` });
    const count = (confidence: string, right: boolean): number =>
      results.filter((result, at) =>
        result.status === "genotyped" && result.confidence === confidence &&
        (result.genotype === truth[at]) === right
      ).length;
    printRow(
      `${depth}×`,
      `${stutter}×`,
      Math.round(results.reduce((sum, { coverage }) => sum + coverage, 0) / results.length),
      ...["HIGH", "LOW"].flatMap((confidence) => [count(confidence, true), count(confidence, false)]),
      results.filter(({ status }) => status === "no_result").length,
    );
  }
}

async function msi(): Promise<void> {
  using dir = tempDir();
  const sequence = await msiPanel(dir, 50, "bench");
  const random = new Random("bench/libraries");
  const library = (): { depth: number; stutter: number } => ({
    depth: 200,
    stutter: random.between(0.7, 1.4),
  });
  const normals = [];
  for (let person = 0; person < 15; person++) normals.push(await sequence(`P${person}`, library()));
  const [patients, others] = [normals.slice(0, 5), normals.slice(5)];
  const baselines = [10, 3].map((size) => baselineControl(others.slice(0, size)));
  startTable("Tumour", "Purity", "Matched normal", "Baseline of 10", "Baseline of 3");
  for (
    const [unstable, purity] of [[false, 0.9], [false, 0.4], [true, 0.1], [true, 0.2], [true, 0.7]] as const
  ) {
    const percents: number[][] = [[], [], []];
    for (const normal of patients) {
      const tumour = await sequence(normal.sample, { ...library(), tumour: { unstable, purity } });
      [normalControl(normal), ...baselines].forEach((control, at) => {
        const { result } = scoreMsi(tumour, control);
        percents[at].push(result.status === "scored" ? Math.round(result.percent) : NaN);
      });
    }
    const ranges = percents.map((each) => `${Math.min(...each)}–${Math.max(...each)}%`);
    printRow(unstable ? "Unstable" : "Stable", `${100 * purity}%`, ...ranges);
  }
}

async function tmb(): Promise<void> {
  using dir = tempDir();
  const { genome, files, covered, planted } = plantBurden("bench");
  const [fasta, genes, gnomad, targets] = Object.entries(files).map(([name, text]) =>
    inputFile(dir.write(name, text))
  );
  const reference = await buildReference({ out: `${dir.path}/reference`, fasta, genes, gnomad: [gnomad] });
  // A variant is on one copy in twice its fraction of the cells.
  const shares = [0.04, 0.6, 1];
  const clones = shares.map((upTo, at) => ({
    share: upTo - (shares[at - 1] ?? 0),
    variants: planted.filter(({ vaf }) => 2 * vaf >= upTo)
      .map(({ allele, vaf }): CarriedVariant => ({ allele, genotype: vaf === 1 ? "1|1" : "0|1" })),
  }));
  const [r1, r2] = [`${dir.path}/R1.fastq.gz`, `${dir.path}/R2.fastq.gz`];
  await addStutteredReads({
    genome,
    targets: covered,
    depth: 120,
    clones,
    r1,
    r2,
    random: new Random("bench/reads"),
  });
  const { tmb } = await analyseSample({
    name: "tumour",
    type: "somatic",
    lanes: [{ lane: "L001", r1: inputFile(r1), r2: inputFile(r2) }],
    reference,
    targets,
    out: `${dir.path}/out`,
    threads: 1,
  });
  const count = BURDEN_PLAN.missense + BURDEN_PLAN.nonsense + BURDEN_PLAN.frameshift +
    BURDEN_PLAN.rareInGnomad;
  const bases = basesIn(covered);
  startTable("", "Mutations", "Territory", "Per Mb");
  printRow("Planted", count, bases, (1e6 * count / bases).toFixed(2));
  printRow("Measured", tmb!.counted, tmb!.territory, tmb!.perMegabase ?? tmb!.reason!);
  startTable("Step", "Removed");
  for (const { label, removed } of tmb!.steps) printRow(label, removed);
}

for (const [name, run] of Object.entries({ polyt, msi, tmb })) {
  if (Deno.args.length === 0 || Deno.args.includes(name)) await run();
}
