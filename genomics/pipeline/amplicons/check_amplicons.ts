import { InputError } from "../../formats/input_error.ts";
import type { AlignmentCounts } from "../../quality/measure_alignments.ts";
import { parseRead } from "../calling/aligned_read.ts";
import { BAM } from "../layout.ts";
import { type Target, toBed } from "../targets.ts";
import type { ToolRunner } from "../tool_runner.ts";

// By chance, a few in a hundred sheared fragments begin at a primer.
const HARDLY = 0.25;
const POORLY = 0.6;
const SAMPLED_READS = 50_000;
const STACK = 4;

/** Refuses reads that these primers did not make, and warns when they made only a part. */
export function checkPrimers(
  sample: string,
  primers: string,
  readsAtPrimers: number,
  { onTarget }: AlignmentCounts,
): string[] {
  if (readsAtPrimers >= POORLY * onTarget) return [];
  const share = `Only ${Math.floor(100 * readsAtPrimers / onTarget)}% of the reads of ${sample} on the ` +
    `targets begin at a primer in ${primers}.`;
  if (readsAtPrimers >= HARDLY * onTarget) {
    return [
      `${share} The others keep their primers, which can hide a variant. Check that the file is whole.`,
    ];
  }
  throw new InputError(
    `${share} They come from another panel, or from a capture or shotgun library. Choose the workflow of ` +
      "this library, or check that the primers are for this panel and genome build.",
  );
}

/** Without primers to go by, amplicons are known by their reads, which begin at a few places. */
export async function checkStacking(
  runner: ToolRunner,
  sample: string,
  regions: Target[],
): Promise<string[]> {
  const bed = "amplicons.bed";
  await Deno.writeTextFile(`${runner.folder}/${bed}`, toBed(regions));
  const view = ["-F", "UNMAP,SECONDARY,SUPPLEMENTARY,REVERSE", "-M", "-L", bed, BAM];
  const starts = new Map<number, number>();
  let reads = 0;
  for await (const lines of runner.lines("Checking the amplicons", ["samtools", "view", ...view])) {
    for (const { start } of lines.map(parseRead)) starts.set(start, (starts.get(start) ?? 0) + 1);
    if ((reads += lines.length) >= SAMPLED_READS) break;
  }
  let stacked = 0;
  for (const [start, count] of starts) {
    const around = (starts.get(start - 10) ?? 0) + (starts.get(start + 10) ?? 0);
    if (count >= STACK * (1 + around)) stacked += count;
  }
  if (stacked < HARDLY * reads) {
    throw new InputError(
      `The reads of ${sample} are too few to be amplicons, or begin at scattered places, as those of a ` +
        "capture or shotgun library do. For such a library, choose a capture workflow.",
    );
  }
  return [
    "No primers were given for these amplicons, so none was clipped. A variant under a primer can be missed, " +
    "or show too low a fraction. Add the panel's primers, unless the reads are already free of them.",
  ];
}
