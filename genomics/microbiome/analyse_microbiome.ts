import { sumByLineage } from "../../contract/composition.ts";
import { LOSS_KEYS } from "../../contract/microbiome.ts";
import type { MicrobiomeMetrics } from "../../contract/microbiome_metrics.ts";
import { checkLanes, type Lane } from "../pipeline/check_lanes.ts";
import { runPipeline } from "../pipeline/run_pipeline.ts";
import type { ToolRunner } from "../pipeline/tool_runner.ts";
import { requireTools, type Tool } from "../pipeline/tools.ts";
import { type Reference, requireTaxonomy } from "../reference/open_reference.ts";
import { classify, indexTaxonomy } from "./classify.ts";
import { denoise } from "./denoise.ts";
import { enterotype, fbRatio, shannon } from "./indices.ts";
import { require16s, requireEnoughReads, sampleWarnings } from "./judge_sample.ts";
import { RESULTS } from "./layout.ts";
import { prepareAmplicons } from "./prepare_amplicons.ts";
import { vsearchVersion } from "./vsearch.ts";
import { writeResults } from "./write_results.ts";

export const MICROBIOME_TOOLS: Tool[] = ["vsearch"];

export type MicrobiomeStep = "checking" | "preparing" | "denoising" | "classifying";

export interface MicrobiomeOptions {
  name: string;
  lanes: Lane[];
  reference: Reference;
  out: string;
  threads: number;
  onStep?: (step: MicrobiomeStep) => void;
  signal?: AbortSignal;
}

/** The 16S pipeline for one sample. If it fails, only `run.log` in `out` has changed. */
export function analyseMicrobiome(options: MicrobiomeOptions): Promise<MicrobiomeMetrics> {
  return runPipeline(options, {
    results: RESULTS,
    analyse: (runner) => analyse(runner, options),
    lastLogLine: (metrics) => `Finished: ${describeMicrobiome(metrics)}.`,
  });
}

/** The result in a line, for a log or a terminal. */
export function describeMicrobiome({ summary }: MicrobiomeMetrics): string {
  const { readsAfterAnalysis, inputReads, sequenceVariants, shannon, fbRatio, enterotype } = summary;
  return `${readsAfterAnalysis} of ${inputReads} reads kept, ${sequenceVariants} sequence variants, ` +
    `Shannon ${shannon.toFixed(2)}, F/B ratio ${fbRatio?.toFixed(2) ?? "undefined"}, enterotype ${
      enterotype ?? "none"
    }`;
}

async function analyse(runner: ToolRunner, options: MicrobiomeOptions): Promise<MicrobiomeMetrics> {
  const { name, lanes, reference, threads, signal } = options;
  const { version, sources, synthetic } = reference.manifest;
  function begin(step: MicrobiomeStep): void {
    runner.log(`Step: ${step}`);
    options.onStep?.(step);
  }

  runner.log(`Sample ${name}, on reference version ${version}.`);
  begin("checking");
  requireTaxonomy(reference);
  await requireTools(MICROBIOME_TOOLS);
  const inputReads = (await checkLanes(runner, options)).reduce((sum, { facts }) => sum + facts.reads, 0);
  requireEnoughReads(name, inputReads);
  await indexTaxonomy(runner, reference);
  await require16s(runner, { name, files: lanes.map(({ r1 }) => r1), inputReads, threads });

  begin("preparing");
  const amplicons = await prepareAmplicons(runner, { lanes, inputReads, threads, signal });
  requireEnoughReads(name, inputReads, amplicons.losses);

  begin("denoising");
  const denoised = await denoise(runner, amplicons.kept, threads);
  requireEnoughReads(name, inputReads, { ...amplicons.losses, ...denoised.losses });

  begin("classifying");
  const { variants, ...classified } = await classify(runner, denoised.variants, threads);
  const losses = { ...amplicons.losses, ...denoised.losses, ...classified.losses };
  requireEnoughReads(name, inputReads, losses);

  const taxa = sumByLineage(variants);
  const readsAfterAnalysis = variants.reduce((sum, { reads }) => sum + reads, 0);
  const summary = {
    inputReads,
    readsAfterAnalysis,
    totalLoss: 1 - readsAfterAnalysis / inputReads,
    sequenceVariants: variants.length,
    shannon: shannon(variants.map(({ reads }) => reads)),
    fbRatio: fbRatio(taxa),
    enterotype: enterotype(taxa),
  };
  const metrics = {
    sample: name,
    reference: { version, taxonomy: sources.taxonomy!.file, synthetic },
    reads: amplicons.reads,
    summary,
    losses: LOSS_KEYS.map((reason) => ({ reason, reads: losses[reason] })),
    taxa,
    tools: { vsearch: await vsearchVersion(runner) },
    commands: [...runner.commands],
    warnings: [...amplicons.warnings, ...sampleWarnings(summary, losses, taxa)],
  };
  await writeResults(runner.folder, metrics, variants);
  return metrics;
}
