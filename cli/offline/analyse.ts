import { type Command, InvalidArgumentError, Option } from "commander";
import type { AnalysisMetrics } from "../../contract/metrics.ts";
import { type Assay, ASSAYS } from "../../contract/workflows.ts";

interface Options {
  reference: string;
  targets?: string;
  out: string;
  assay?: Assay;
  padding?: number;
  minDepth?: number;
  threads: number;
}

export function addAnalyseCommand(program: Command): void {
  program.command("analyse")
    .summary("Align reads, measure coverage and call variants")
    .description(
      "Groups FASTQ files into samples, and writes the calls, alignments and metrics to <out>/<sample>/.",
    )
    .argument("<fastq...>", "FASTQ files, plain or gzipped, or folders of them")
    .requiredOption("--reference <dir>", 'a folder made by "readout reference build"')
    .option("--targets <bed>", "a BED file or Picard interval list (default: the whole reference)")
    .requiredOption("--out <dir>", "where the results go")
    .addOption(new Option("--type <type>", "the kind of analysis").choices(["germline"]).default("germline"))
    .addOption(
      new Option("--assay <assay>", "amplicon keeps duplicates (default: capture, or genome without targets)")
        .choices(ASSAYS),
    )
    .option("--padding <bases>", "also call this far beside each target (default: 50)", wholeNumber(0))
    .option(
      "--min-depth <reads>",
      "report target bases below this depth as gaps (default: 20)",
      wholeNumber(1),
    )
    .option("--threads <count>", "processor cores to use", wholeNumber(1), navigator.hardwareConcurrency)
    .addHelpText(
      "after",
      "\nExample:\n  readout analyse --reference grch38 --targets panel.bed --out results run/*.fastq.gz",
    )
    .action(analyse);
}

async function analyse(paths: string[], options: Options): Promise<void> {
  const { inputFile } = await import("../../genomics/formats/input_file.ts");
  const { analyseSample } = await import("../../genomics/pipeline/analyse_sample.ts");
  const { findSamples, readyLanes } = await import("../../genomics/pipeline/find_samples.ts");
  const { loadTargets } = await import("../../genomics/pipeline/targets.ts");
  const { ANALYSIS_TOOLS, requireTools } = await import("../../genomics/pipeline/tools.ts");
  const { openReference, requireGenome } = await import("../../genomics/reference/open_reference.ts");

  // What would fail every sample alike is said once.
  await requireTools(ANALYSIS_TOOLS);
  const reference = await openReference(options.reference);
  requireGenome(reference, "Analysing reads");
  const targets = options.targets === undefined ? undefined : inputFile(options.targets);
  if (targets) await loadTargets(targets, reference);

  const { samples, setAside } = await findSamples(paths);
  for (const { file, reason } of setAside) console.error(`${file.name} is set aside. ${reason}`);
  if (samples.length === 0) throw new Error("There are no reads to analyse. Give FASTQ files.");
  for (const { name, lanes } of samples.filter(({ lanes }) => lanes.length > 0)) {
    console.error(
      `${name}: ${lanes.flatMap(({ r1, r2 }) => [r1?.name, r2?.name]).filter(Boolean).join(", ")}`,
    );
  }

  using interrupt = onInterrupt();
  const failed: string[] = [];
  for (const sample of samples) {
    const { name } = sample;
    const out = `${options.out}/${name}`;
    try {
      const metrics = await analyseSample({
        ...options,
        name,
        lanes: readyLanes(sample),
        reference,
        targets,
        out,
        onStep: (step) => console.error(`${name}: ${step}`),
        signal: interrupt.signal,
      });
      for (const warning of metrics.warnings) console.error(`${name}: warning: ${warning}`);
      console.log(`${name}: ${summarise(metrics)}, in ${out}`);
    } catch (error) {
      if (interrupt.signal.aborted) throw new Error(`Stopped while analysing ${name}.`);
      console.error(`${name}: failed: ${error instanceof Error ? error.message : error}`);
      if (await Deno.stat(`${out}/metrics.json`).catch(() => false)) {
        console.error(`${name}: the results in ${out} are those of an earlier run.`);
      }
      failed.push(name);
    }
  }
  if (failed.length > 0) {
    throw new Error(`${failed.length} of ${samples.length} failed: ${failed.join(", ")}.`);
  }
}

function summarise({ calls, summary, gaps, settings }: AnalysisMetrics): string {
  return `${calls.total} calls (${calls.passed} pass), mean depth ${summary.meanDepth.toFixed(1)}x, ` +
    `${gaps.bases} of ${gaps.targetBases} target bases under ${settings.minDepth}x`;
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

function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,6}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number of ${least} or more.`);
  };
}
