import { MIN_BASE_QUALITY, MIN_MAPPING_QUALITY } from "../pipeline/cut_offs.ts";
import { BAM } from "../pipeline/layout.ts";
import { type Target, toBed } from "../pipeline/targets.ts";
import type { ToolRunner } from "../pipeline/tool_runner.ts";
import { type Depths, DepthTally } from "./depth_tally.ts";

/** Each read counts once, by its primary alignment. */
export interface AlignmentCounts {
  reads: number;
  aligned: number;
  duplicates: number;
  onTarget: number;
}

export async function countAlignments(runner: ToolRunner, padded: Target[]): Promise<AlignmentCounts> {
  const bed = "padded_targets.bed";
  await Deno.writeTextFile(`${runner.folder}/${bed}`, toBed(padded));
  const step = "Counting alignments";
  const [flags, onTarget] = await runner.together([
    runner.run(step, ["samtools", "flagstat", "-O", "json", BAM]),
    runner.run(step, ["samtools", "view", "-c", "-F", "UNMAP,SECONDARY,SUPPLEMENTARY", "-M", "-L", bed, BAM]),
  ]);
  const counts: Record<string, number> = JSON.parse(flags)["QC-passed reads"];
  return {
    reads: counts["primary"],
    aligned: counts["primary mapped"],
    duplicates: counts["primary duplicates"],
    onTarget: Number(onTarget),
  };
}

export async function measureDepth(runner: ToolRunner, regions: Target[], minDepth: number): Promise<Depths> {
  const tally = new DepthTally(regions, minDepth);
  await readDepths(runner, "targets.bed", regions, tally.add.bind(tally));
  return tally.finish();
}

/** Depth as the caller sees it: no duplicates, overlapping mates once, and a deletion counts as read. */
export async function readDepths(
  runner: ToolRunner,
  bed: string,
  regions: Target[],
  add: (contig: string, position: number, depth: number) => void,
): Promise<void> {
  await Deno.writeTextFile(`${runner.folder}/${bed}`, toBed(regions));
  const cutOffs = ["-Q", String(MIN_MAPPING_QUALITY), "-q", String(MIN_BASE_QUALITY)];
  const output = runner.lines("Measuring depth", [
    "samtools",
    "depth",
    "-s",
    "-J",
    ...cutOffs,
    "-b",
    bed,
    BAM,
  ]);
  for await (const lines of output) {
    for (const line of lines) {
      const first = line.indexOf("\t");
      const second = line.indexOf("\t", first + 1);
      add(line.slice(0, first), Number(line.slice(first + 1, second)), Number(line.slice(second + 1)));
    }
  }
}
