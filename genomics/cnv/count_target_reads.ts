import type { Target } from "../formats/read_targets.ts";
import { MIN_MAPPING_QUALITY } from "../pipeline/cut_offs.ts";
import { BAM, TARGET_COUNTS } from "../pipeline/layout.ts";
import type { ToolRunner } from "../pipeline/tool_runner.ts";
import { FragmentCounter } from "./fragment_counter.ts";

/** Unmapped, secondary, failed, duplicate and supplementary records. */
const SKIPPED_FLAGS = "0xF04";

/** Counts the fragments on each target of the runner's alignments, and writes them as a count matrix. */
export async function countTargetReads(
  runner: ToolRunner,
  { targets, assay }: { targets: Target[]; assay: "capture" | "amplicon" },
): Promise<void> {
  const counter = new FragmentCounter(targets, assay);
  const records = runner.lines("Counting reads on targets", [
    "samtools",
    "view",
    ...["-F", SKIPPED_FLAGS, "-q", String(MIN_MAPPING_QUALITY), "--keep-tag", "NM", BAM],
  ]);
  for await (const lines of records) for (const line of lines) counter.add(line);
  const rows = counter.bins.map(({ contig, start, end, name }, index) =>
    `${contig}\t${start + 1}\t${end}\t${name ?? "."}\t${counter.counts[index]}\n`
  );
  await Deno.writeTextFile(
    `${runner.folder}/${TARGET_COUNTS}`,
    `chrom\tstart\tend\tname\treads\n${rows.join("")}`,
  );
}
