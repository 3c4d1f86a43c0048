import type { Assay } from "../../../contract/workflows.ts";
import type { Genome } from "../../genome/genome.ts";
import { BAM } from "../layout.ts";
import { mergeTargets, type Target, toBed } from "../targets.ts";
import type { ToolRunner } from "../tool_runner.ts";
import type { Call } from "./call.ts";
import { callWindow } from "./call_window.ts";
import { freebayesCommand, type Proposal, splitRecord } from "./freebayes.ts";
import { windowsOf } from "./plan_parts.ts";
import { READ_MARGIN, readWindows } from "./read_windows.ts";

/** freebayes misses a haplotype that begins before its region. */
const CALLER_MARGIN = 30;

/** Calls one part, window by window. An indel across the border of two windows is in the result twice. */
export async function callPart(
  runner: ToolRunner,
  { part, name, assay, genome }: { part: Target[]; name: string; assay: Assay; genome: Genome },
): Promise<Call[]> {
  const bed = `${name}.calls.bed`;
  await Deno.writeTextFile(
    `${runner.folder}/${bed}`,
    toBed(mergeTargets(part, CALLER_MARGIN, genome.contigs)),
  );
  const proposals: Proposal[] = [];
  for await (const lines of runner.lines("Calling variants", freebayesCommand(bed, assay))) {
    for (const line of lines) if (!line.startsWith("#")) proposals.push(...splitRecord(line, genome));
  }

  const calls: Call[] = [];
  const source = { bam: BAM, name, windows: windowsOf(part), contigs: genome.contigs };
  for await (const { window, reads } of readWindows(runner, source)) {
    const near = proposals.filter(({ candidate: { allele, reach } }) =>
      reach > window.start - READ_MARGIN && allele.position <= window.end + READ_MARGIN
    );
    calls.push(...callWindow(window, reads, near, genome));
  }
  return calls;
}
