import type { Assay } from "../../../contract/workflows.ts";
import type { Genome } from "../../genome/genome.ts";
import { MIN_MAPPING_QUALITY } from "../cut_offs.ts";
import { BAM } from "../layout.ts";
import { mergeTargets, type Target, toBed } from "../targets.ts";
import type { Stage, ToolRunner } from "../tool_runner.ts";
import { type AlignedRead, parseRead } from "./aligned_read.ts";
import type { Call } from "./call.ts";
import { callWindow } from "./call_window.ts";
import { LONGEST_INDEL } from "./find_clipped_indels.ts";
import { freebayesCommand, type Proposal, splitRecord } from "./freebayes.ts";
import { windowsOf } from "./plan_parts.ts";

const STEP = "Calling variants";
/** freebayes misses a haplotype that begins before its region. */
const CALLER_MARGIN = 30;
/** Far enough to see both ends of a deletion that only reaches into the window. */
const READ_MARGIN = LONGEST_INDEL + 50;
const UNUSED_READS = "UNMAP,SECONDARY,QCFAIL,DUP,SUPPLEMENTARY";

/** Calls one part, window by window. An indel across the border of two windows is in the result twice. */
export async function callPart(
  runner: ToolRunner,
  { part, name, assay, genome }: { part: Target[]; name: string; assay: Assay; genome: Genome },
): Promise<Call[]> {
  async function regionsFile(purpose: string, margin: number): Promise<string> {
    const file = `${name}.${purpose}.bed`;
    await Deno.writeTextFile(`${runner.folder}/${file}`, toBed(mergeTargets(part, margin, genome.contigs)));
    return file;
  }

  const proposals: Proposal[] = [];
  for await (
    const lines of runner.lines(STEP, freebayesCommand(await regionsFile("calls", CALLER_MARGIN), assay))
  ) {
    for (const line of lines) if (!line.startsWith("#")) proposals.push(...splitRecord(line, genome));
  }

  const calls: Call[] = [];
  const selection = ["-q", String(MIN_MAPPING_QUALITY), "-F", UNUSED_READS];
  const view: Stage = [
    "samtools",
    "view",
    ...selection,
    "-M",
    "-L",
    await regionsFile("reads", READ_MARGIN),
    BAM,
  ];
  for await (const { window, reads } of readWindows(runner.lines(STEP, view), windowsOf(part))) {
    const near = proposals.filter(({ candidate: { allele, reach } }) =>
      reach > window.start - READ_MARGIN && allele.position <= window.end + READ_MARGIN
    );
    calls.push(...callWindow(window, reads, near, genome));
  }
  return calls;
}

/** Each window that has reads, with those in and around it. */
async function* readWindows(
  sam: AsyncIterable<string[]>,
  windows: Target[],
): AsyncGenerator<{ window: Target; reads: AlignedRead[] }> {
  let reads: AlignedRead[] = [];
  let next = 0;
  function* closeBefore(position: number): Generator<{ window: Target; reads: AlignedRead[] }> {
    for (; next < windows.length && windows[next].end + READ_MARGIN < position; next++) {
      const window = windows[next];
      reads = reads.filter(({ end }) => end > window.start - READ_MARGIN);
      if (reads.length > 0) yield { window, reads };
    }
  }
  for await (const lines of sam) {
    for (const line of lines) {
      const read = parseRead(line);
      if (read.start > windows[next]?.end + READ_MARGIN) yield* closeBefore(read.start);
      reads.push(read);
    }
  }
  yield* closeBefore(Infinity);
}
