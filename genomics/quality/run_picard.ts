import type { PicardMetrics, TargetCoverage } from "../../contract/metrics.ts";
import type { Assay } from "../../contract/workflows.ts";
import { inputFile } from "../formats/input_file.ts";
import { readPicardMetrics, readTargetCoverage } from "../formats/picard_metrics.ts";
import { BAM, FASTA, qcFile } from "../pipeline/layout.ts";
import type { Contig, Target } from "../pipeline/targets.ts";
import type { ToolRunner } from "../pipeline/tool_runner.ts";
import type { Depths } from "./depth_tally.ts";

const INTERVALS = "targets.interval_list";
const DEFAULT_CAP = 200;
const SIMULATED_DEPTH = 1000;
const FEW_SHALLOW = 0.05;
const SMALL_BAM_BYTES = 20_000_000;

/** Runs Picard's hybrid-selection or amplicon metrics, with the targets also standing for baits or amplicons. */
export async function runPicard(
  runner: ToolRunner,
  { name, assay, targets, contigs, depths }: {
    name: string;
    assay: Assay;
    targets: Target[];
    contigs: Contig[];
    depths: Depths;
  },
): Promise<{ picard: PicardMetrics; coverage: TargetCoverage[] }> {
  await Deno.writeTextFile(`${runner.folder}/${INTERVALS}`, intervalList(targets, contigs));
  const [program, probes, report] = assay === "amplicon"
    ? ["CollectTargetedPcrMetrics", "--AMPLICON_INTERVALS", "pcr_metrics.txt"]
    : ["CollectHsMetrics", "--BAIT_INTERVALS", "hs_metrics.txt"];
  const cap = coverageCap(assay, depths);
  // Debian's launcher is a shell script that splits and expands its arguments, so it gets only fixed names.
  const perTarget = "per_target.tsv";
  await runner.run("Measuring coverage", [
    "picard",
    ...javaOptions((await Deno.stat(`${runner.folder}/${BAM}`)).size),
    program,
    ...["--INPUT", BAM, "--REFERENCE_SEQUENCE", FASTA, probes, INTERVALS, "--TARGET_INTERVALS", INTERVALS],
    ...[
      "--OUTPUT",
      report,
      "--PER_TARGET_COVERAGE",
      perTarget,
      ...cap,
      ...simulationRounds(depths, cap.length > 0),
    ],
    // Only the hybrid-selection metrics do this unasked. An amplicon's mates overlap whole, and would double its depth.
    ...["--CLIP_OVERLAPPING_READS", "true"],
    ...["--VALIDATION_STRINGENCY", "SILENT", "--TMP_DIR", "."],
  ]);
  const [metricsFile, coverageFile] = [report, perTarget].map((file) => {
    const path = `${runner.folder}/${qcFile(name, file)}`;
    Deno.renameSync(`${runner.folder}/${file}`, path);
    return inputFile(path);
  });
  const [picard] = await readPicardMetrics(metricsFile);
  // With the cap lifted, Picard takes a base deeper than its simulation goes for one where nothing can be found.
  if (cap.length > 0 && Math.max(depths.maxDepth, picard.values.max_target_coverage!) > SIMULATED_DEPTH) {
    picard.values.het_snp_sensitivity = picard.values.het_snp_q = null;
  }
  return { picard, coverage: await readTargetCoverage(coverageFile) };
}

function javaOptions(bamBytes: number): string[] {
  // On a small sample, Java's optimising compiler costs more time than it wins.
  const compiler = bamBytes < SMALL_BAM_BYTES ? ["-XX:TieredStopAtLevel=1"] : [];
  return ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:MaxRAMPercentage=50", ...compiler];
}

/** Picard's median and fold-80 penalty stop at its cap, which is lifted for a sample that comes near it. */
function coverageCap(assay: Assay, { medianDepth, maxDepth }: Depths): string[] {
  // The amplicon metrics count poorer reads too.
  const headroom = assay === "amplicon" ? 3 : 1.2;
  if (medianDepth * headroom < DEFAULT_CAP) return [];
  return ["--COVERAGE_CAP", String(Math.ceil(maxDepth * headroom))];
}

/**
 * The simulation behind HET_SNP_SENSITIVITY is most of Picard's time on a panel, and grows with the cap. Chance
 * plays a part only at shallow bases: with few of them, 200 rounds give the result of 10,000 to four places.
 */
function simulationRounds({ maxDepth, shallowFraction }: Depths, isCapLifted: boolean): string[] {
  if (isCapLifted && maxDepth > SIMULATED_DEPTH) return ["--SAMPLE_SIZE", "10"];
  return isCapLifted || shallowFraction <= FEW_SHALLOW ? ["--SAMPLE_SIZE", "200"] : [];
}

function intervalList(targets: Target[], contigs: Contig[]): string {
  return [
    "@HD\tVN:1.6\tSO:coordinate\n",
    ...contigs.map(({ name, length }) => `@SQ\tSN:${name}\tLN:${length}\n`),
    ...targets.map(({ contig, start, end, name }) =>
      `${contig}\t${start + 1}\t${end}\t+\t${name ?? `${contig}:${start + 1}-${end}`}\n`
    ),
  ].join("");
}
