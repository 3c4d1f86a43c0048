import type { AnalysisMetrics } from "../../contract/metrics.ts";
import type { Assay } from "../../contract/workflows.ts";
import type { GeneModel } from "../genes/gene_model.ts";
import { GAPS, HOTSPOTS, TARGET_COVERAGE } from "../pipeline/layout.ts";
import { type Contig, mergeTargets, type Target } from "../pipeline/targets.ts";
import type { ToolRunner } from "../pipeline/tool_runner.ts";
import type { Depths } from "./depth_tally.ts";
import { describeGaps } from "./describe_gaps.ts";
import { measureDepth } from "./measure_alignments.ts";
import { hotspotWarnings, measureHotspots } from "./measure_hotspots.ts";
import { runPicard } from "./run_picard.ts";

export interface CoverageOptions {
  name: string;
  assay: Assay;
  targets: Target[];
  calling: Target[];
  hotspots?: Target[];
  contigs: Contig[];
  minDepth: number;
  genes?: GeneModel;
  /** May refuse the sample, before the slower measurements. */
  onDepths: (depths: Depths) => void;
}

/** Writes the gaps, the coverage of each target and hotspot, and Picard's own files. */
export async function measureCoverage(
  runner: ToolRunner,
  options: CoverageOptions,
): Promise<{ depths: Depths } & Pick<AnalysisMetrics, "picard" | "gaps" | "hotspots" | "warnings">> {
  const { targets, hotspots, contigs, minDepth, genes } = options;
  const depths = await measureDepth(runner, mergeTargets(targets, 0, contigs), minDepth);
  options.onDepths(depths);
  const { picard, coverage } = await runPicard(runner, { ...options, depths });
  await writeRows(`${runner.folder}/${TARGET_COVERAGE}`, coverage);
  await writeRows(`${runner.folder}/${GAPS}`, describeGaps(depths.gaps, targets, genes));
  const bases = depths.gaps.reduce((sum, { start, end }) => sum + end - start + 1, 0);
  const gaps = { count: depths.gaps.length, bases, targetBases: depths.targetBases };
  if (!hotspots) return { depths, picard, gaps, warnings: [] };

  const rows = await measureHotspots(runner, { ...options, hotspots });
  await writeRows(`${runner.folder}/${HOTSPOTS}`, rows);
  const summary = { count: rows.length, underCovered: rows.filter(({ state }) => state !== "covered") };
  return { depths, picard, gaps, hotspots: summary, warnings: hotspotWarnings(rows, minDepth) };
}

/** A JSON array with one row to a line, so that grep works on it. */
function writeRows(path: string, rows: unknown[]): Promise<void> {
  return Deno.writeTextFile(path, `[\n${rows.map((row) => JSON.stringify(row)).join(",\n")}\n]\n`);
}
