import { MIN_MAPPING_QUALITY } from "../cut_offs.ts";
import { type Contig, mergeTargets, type Target, toBed } from "../targets.ts";
import type { ToolRunner } from "../tool_runner.ts";
import { type AlignedRead, parseRead } from "./aligned_read.ts";
import { LONGEST_INDEL } from "./find_clipped_indels.ts";

/** Far enough to see both ends of a deletion that only reaches into the window. */
export const READ_MARGIN = LONGEST_INDEL + 50;
const UNUSED_READS = "UNMAP,SECONDARY,QCFAIL,DUP,SUPPLEMENTARY";

export interface ReadWindow {
  window: Target;
  /** In and around it, sorted by their start. */
  reads: AlignedRead[];
}

/** Each window that has usable reads. The windows are sorted and on one contig; `name` is for scratch files. */
export async function* readWindows(
  runner: ToolRunner,
  { bam, name, windows, contigs }: { bam: string; name: string; windows: Target[]; contigs: Contig[] },
): AsyncGenerator<ReadWindow> {
  const bed = `${name}.reads.bed`;
  await Deno.writeTextFile(`${runner.folder}/${bed}`, toBed(mergeTargets(windows, READ_MARGIN, contigs)));
  const selection = ["-q", String(MIN_MAPPING_QUALITY), "-F", UNUSED_READS, "-M", "-L", bed];

  let reads: AlignedRead[] = [];
  let next = 0;
  function* closeBefore(position: number): Generator<ReadWindow> {
    for (; next < windows.length && windows[next].end + READ_MARGIN < position; next++) {
      const window = windows[next];
      // The file is sorted by where the reads start without their primers.
      reads = reads.filter(({ end }) => end > window.start - READ_MARGIN).sort((a, b) => a.start - b.start);
      if (reads.length > 0) yield { window, reads };
    }
  }
  for await (const lines of runner.lines("Calling variants", ["samtools", "view", ...selection, bam])) {
    for (const line of lines) {
      const read = parseRead(line);
      if (read.start > windows[next]?.end + READ_MARGIN) yield* closeBefore(read.start);
      reads.push(read);
    }
  }
  yield* closeBefore(Infinity);
}
