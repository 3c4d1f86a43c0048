import { existsSync } from "node:fs";
import { impliedAssay, workflowDefaults } from "../../contract/workflow_rules.ts";
import type { AnalysisTypeName, Assay } from "../../contract/workflows.ts";
import { type InputFile, inputFile } from "../../genomics/formats/input_file.ts";
import {
  analyseMicrobiome,
  describeMicrobiome,
  MICROBIOME_TOOLS,
  type MicrobiomeOptions,
} from "../../genomics/microbiome/analyse_microbiome.ts";
import { analyseSample } from "../../genomics/pipeline/analyse_sample.ts";
import { findSamples, readyLanes } from "../../genomics/pipeline/find_samples.ts";
import { checkFurtherOptions } from "../../genomics/pipeline/further_analyses.ts";
import { loadHotspots } from "../../genomics/pipeline/hotspots.ts";
import { METRICS } from "../../genomics/pipeline/layout.ts";
import { loadPrimers } from "../../genomics/pipeline/primers.ts";
import { loadTargets } from "../../genomics/pipeline/targets.ts";
import { ANALYSIS_TOOLS, requireTools } from "../../genomics/pipeline/tools.ts";
import {
  openReference,
  type Reference,
  requireGenome,
  requireTaxonomy,
} from "../../genomics/reference/open_reference.ts";
import { writeRunCnvs } from "./assess_cnvs.ts";
import { describeResults } from "./describe_results.ts";

export interface AnalyseOptions {
  reference: string;
  out: string;
  type: AnalysisTypeName;
  targets?: string;
  assay?: Assay;
  padding?: number;
  minDepth?: number;
  primers?: string;
  hotspots?: string;
  polyt?: string;
  minVaf?: number;
  msiNormal?: string;
  msiBaseline?: string[];
  threads: number;
}

/** Analyses one sample, and gives its result in a line. */
type Pipeline = (
  sample: MicrobiomeOptions & { onStep: (step: string) => void },
) => Promise<{ line: string; warnings: string[] }>;

export async function analyseSamples(paths: string[], options: AnalyseOptions): Promise<void> {
  const { type, threads } = options;
  // What would fail every sample alike is said once.
  await requireTools(type === "microbiome" ? MICROBIOME_TOOLS : ANALYSIS_TOOLS);
  const reference = await openReference(options.reference);
  const pipeline = type === "microbiome"
    ? microbiomePipeline(reference)
    : await variantPipeline(reference, { ...options, type });

  const { samples, setAside } = await findSamples(paths);
  for (const { file, reason } of setAside) console.error(`${file.name} is set aside. ${reason}`);
  if (samples.length === 0) throw new Error("There are no reads to analyse. Give FASTQ files.");
  for (const { name, lanes } of samples.filter(({ lanes }) => lanes.length > 0)) {
    console.error(
      `${name}: ${lanes.flatMap(({ r1, r2 }) => [r1?.name, r2?.name]).filter(Boolean).join(", ")}`,
    );
  }

  using interrupt = onInterrupt();
  const { signal } = interrupt;
  const finished: string[] = [];
  const failed: string[] = [];
  for (const sample of samples) {
    const { name } = sample;
    const out = `${options.out}/${name}`;
    const onStep = (step: string): void => console.error(`${name}: ${step}`);
    try {
      const lanes = readyLanes(sample);
      const { line, warnings } = await pipeline({ name, lanes, reference, out, threads, onStep, signal });
      for (const warning of warnings) console.error(`${name}: warning: ${warning}`);
      console.log(`${name}: ${line}, in ${out}`);
      finished.push(out);
    } catch (error) {
      if (signal.aborted) throw new Error(`Stopped while analysing ${name}.`);
      console.error(`${name}: failed: ${error instanceof Error ? error.message : error}`);
      if (existsSync(`${out}/${METRICS}`)) {
        console.error(`${name}: the results in ${out} are those of an earlier run.`);
      }
      failed.push(name);
    }
  }
  if (type !== "microbiome") await writeRunCnvs(finished, { reference, type });
  if (failed.length > 0) {
    throw new Error(`${failed.length} of ${samples.length} failed: ${failed.join(", ")}.`);
  }
}

function microbiomePipeline(reference: Reference): Pipeline {
  requireTaxonomy(reference);
  return async (sample) => {
    const metrics = await analyseMicrobiome(sample);
    return { line: describeMicrobiome(metrics), warnings: metrics.warnings };
  };
}

async function variantPipeline(
  reference: Reference,
  options: AnalyseOptions & { type: "germline" | "somatic" },
): Promise<Pipeline> {
  requireGenome(reference, "Analysing reads");
  async function checked(
    path: string | undefined,
    load: (file: InputFile, reference: Reference) => Promise<unknown>,
  ): Promise<InputFile | undefined> {
    if (path === undefined) return undefined;
    await load(inputFile(path), reference);
    return inputFile(path);
  }
  const assay = options.assay ?? impliedAssay(options);
  const { padding, minDepth } = workflowDefaults({ type: options.type, assay });
  const settings = {
    padding,
    minDepth,
    ...options,
    reference,
    assay,
    polyT: options.polyt,
    targets: await checked(options.targets, loadTargets),
    primers: await checked(options.primers, loadPrimers),
    hotspots: await checked(options.hotspots, loadHotspots),
  };
  await checkFurtherOptions(settings);
  return async (sample) => {
    const metrics = await analyseSample({ ...settings, ...sample });
    return { line: describeResults(metrics), warnings: metrics.warnings };
  };
}

/** The first Ctrl-C stops the tools and clears the scratch folder; a second one ends the process at once. */
function onInterrupt(): Disposable & { signal: AbortSignal } {
  const controller = new AbortController();
  const signals = ["SIGINT", "SIGTERM"] as const;
  const abort = (): void => controller.signal.aborted ? Deno.exit(1) : controller.abort();
  for (const signal of signals) Deno.addSignalListener(signal, abort);
  return {
    signal: controller.signal,
    [Symbol.dispose]: () => signals.forEach((signal) => Deno.removeSignalListener(signal, abort)),
  };
}
