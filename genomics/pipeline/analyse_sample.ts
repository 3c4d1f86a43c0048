import type { AnalysisMetrics } from "../../contract/metrics.ts";
import { impliedAssay, workflowDefaults } from "../../contract/workflow_rules.ts";
import { type Assay, DEFAULT_MIN_VAF } from "../../contract/workflows.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { GeneModel } from "../genes/gene_model.ts";
import { countAlignments } from "../quality/measure_alignments.ts";
import { measureCoverage } from "../quality/measure_coverage.ts";
import { ensureAlignerIndex } from "../reference/aligner_index.ts";
import { type Reference, requireGenome } from "../reference/open_reference.ts";
import { callSomatic } from "../somatic/call_somatic.ts";
import { alignReads, headerValue } from "./align_reads.ts";
import { checkPrimers, checkStacking } from "./amplicons/check_amplicons.ts";
import { PrimerClipper } from "./amplicons/primer_clipper.ts";
import { callVariants } from "./calling/call_variants.ts";
import { checkAlignment } from "./check_alignment.ts";
import { checkDepth } from "./check_depth.ts";
import { checkLanes, type Lane } from "./check_lanes.ts";
import { MIN_BASE_QUALITY, MIN_MAPPING_QUALITY } from "./cut_offs.ts";
import { checkFurtherOptions, furtherAnalyses, type FurtherOptions } from "./further_analyses.ts";
import { loadHotspots } from "./hotspots.ts";
import { FASTA, METRICS } from "./layout.ts";
import { planRegions } from "./plan_regions.ts";
import { loadPrimers } from "./primers.ts";
import { runPipeline } from "./run_pipeline.ts";
import type { ToolRunner } from "./tool_runner.ts";
import { picardVersion, toolVersions } from "./tool_versions.ts";
import { ANALYSIS_TOOLS, requireTools } from "./tools.ts";

export type AnalysisStep = "checking" | "indexing" | "aligning" | "calling";

export interface AnalysisOptions extends FurtherOptions {
  name: string;
  /** By default `germline`. */
  type?: "germline" | "somatic";
  /** Of an amplicon panel. They are clipped from the reads. */
  primers?: InputFile;
  /** Places whose depth is reported one by one. */
  hotspots?: InputFile;
  /** The lowest allele fraction that somatic calling reports. */
  minVaf?: number;
  lanes: Lane[];
  reference: Reference;
  /** Without them, the whole reference. */
  targets?: InputFile;
  padding?: number;
  /** By default `amplicon` with primers, `capture` with only targets, and `genome` with neither. */
  assay?: Assay;
  /** Target bases below this depth are gaps. */
  minDepth?: number;
  out: string;
  threads: number;
  /** `indexing` comes only when the aligner's index has yet to be made. */
  onStep?: (step: AnalysisStep) => void;
  signal?: AbortSignal;
}

/** The pipeline for one sample. If it fails, only `run.log` in `out` has changed. */
export function analyseSample(options: AnalysisOptions): Promise<AnalysisMetrics> {
  return runPipeline(options, {
    async analyse(runner): Promise<AnalysisMetrics> {
      const metrics = await analyse(runner, options);
      await Deno.writeTextFile(`${runner.folder}/${METRICS}`, `${JSON.stringify(metrics, null, 2)}\n`);
      return metrics;
    },
    lastLogLine: ({ calls }) => `Finished with ${calls.total} calls.`,
  });
}

async function analyse(runner: ToolRunner, options: AnalysisOptions): Promise<AnalysisMetrics> {
  const { name, reference, threads, signal } = options;
  const { type = "germline", minVaf = DEFAULT_MIN_VAF } = options;
  const { assay = impliedAssay(options) } = options;
  const defaults = workflowDefaults({ type, assay });
  const { padding = defaults.padding, minDepth = defaults.minDepth } = options;
  const primerFile = assay === "amplicon" ? options.primers : undefined;
  const { assembly, version, contigs } = reference.manifest;
  function begin(step: AnalysisStep, note: string = step): void {
    runner.log(`Step: ${note}`);
    options.onStep?.(step);
  }

  runner.log(`Sample ${name}, on reference ${assembly} version ${version}.`);
  begin("checking");
  requireGenome(reference, "Analysing reads");
  await checkFurtherOptions(options);
  await requireTools(ANALYSIS_TOOLS);
  if (options.lanes.length === 0) throw new InputError(`${name} has no reads. Add its FASTQ files.`);
  const genes = reference.geneModelPath ? GeneModel.open(reference.geneModelPath) : undefined;
  const regions = await planRegions(options.targets, contigs, padding, genes);
  const primers = primerFile && await loadPrimers(primerFile, reference);
  const hotspots = options.hotspots && await loadHotspots(options.hotspots, reference);
  const [tools, lanes] = await runner.together([toolVersions(runner), checkLanes(runner, options)]);
  runner.log(`Tools: ${Object.entries(tools).map((entry) => entry.join(" ")).join(", ")}.`);

  const index = await ensureAlignerIndex(reference, (note) => begin("indexing", note));
  signal?.throwIfAborted();
  begin("aligning");
  await linkGenome(reference, runner.folder);
  const markDuplicates = assay !== "amplicon";
  const clipper = primers && new PrimerClipper(primers.primers);
  const reads = await alignReads(runner, { name, lanes, index, markDuplicates, clipper, threads });
  const counts = await countAlignments(runner, regions.calling);
  const warnings = [
    ...[regions, primers, hotspots].flatMap((input) => input?.warnings ?? []),
    ...checkAlignment(name, counts, { assembly, targets: options.targets?.name }),
  ];
  if (primerFile && clipper) {
    warnings.push(...checkPrimers(name, primerFile.name, clipper.readsAtPrimers, counts));
  } else if (assay === "amplicon") warnings.push(...await checkStacking(runner, name, regions.calling));
  else if (options.primers) {
    warnings.push(`${options.primers.name} was not used: only amplicons have primers.`);
  }

  begin("calling");
  const calling = { sample: headerValue(name), reference, regions: regions.calling, assay };
  const [called, { depths, ...coverage }] = await runner.together([
    type === "somatic"
      ? callSomatic(runner, { ...calling, minVaf })
      : callVariants(runner, { ...calling, threads }).then((calls) => ({ calls, warnings: [] })),
    measureCoverage(runner, {
      ...regions,
      ...{ name, assay, hotspots: hotspots?.hotspots, contigs, minDepth, genes },
      onDepths: (depths) => checkDepth(name, depths, counts, { type, targets: options.targets?.name }),
    }),
  ]);
  if (called.calls.total === 0) {
    warnings.push("No variant was called. See the coverage before taking that as a result.");
  }

  const further = await furtherAnalyses(runner, { ...options, type, minVaf, assay, regions });

  return {
    ...further,
    sample: name,
    reference: { version, assembly },
    settings: {
      type,
      assay,
      ...type === "somatic" && { minVaf },
      ...options.targets && { targets: options.targets.name },
      ...primerFile && { primers: primerFile.name },
      ...options.hotspots && { hotspots: options.hotspots.name },
      padding,
      minDepth,
      minMappingQuality: MIN_MAPPING_QUALITY,
      minBaseQuality: MIN_BASE_QUALITY,
    },
    reads: { paired: lanes.every(({ facts }) => facts.paired), lanes: lanes.length, ...reads },
    summary: {
      totalReads: reads.raw.reads,
      meanDepth: depths.meanDepth,
      medianDepth: depths.medianDepth,
      ...markDuplicates && { duplicateFraction: counts.duplicates / counts.aligned },
      fraction30x: depths.fraction30x,
      fraction100x: depths.fraction100x,
      alignedFraction: counts.aligned / counts.reads,
      q30Fraction: reads.raw.q30Fraction,
      onTargetFraction: counts.onTarget / counts.aligned,
    },
    ...coverage,
    ...called,
    tools: { ...tools, picard: picardVersion(runner) },
    commands: [...runner.commands],
    warnings: [...warnings, ...called.warnings, ...coverage.warnings, ...further.warnings],
  };
}

async function linkGenome({ fastaPath }: Reference, folder: string): Promise<void> {
  for (const suffix of [".fa", ".fa.fai", ".dict"]) {
    await Deno.symlink(fastaPath.replace(/\.fa$/, suffix), `${folder}/${FASTA.replace(/\.fa$/, suffix)}`);
  }
}
