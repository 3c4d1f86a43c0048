import { formatCount } from "../formats/format_count.ts";
import type { InputFile } from "../formats/input_file.ts";
import { readTargets } from "../formats/read_targets.ts";
import type { Contents } from "./file_report.ts";

export async function inspectTargets(file: InputFile): Promise<Contents> {
  const targets = await readTargets(file);
  const coveredTo = new Map<string, number>();
  let bases = 0;
  for (const { contig, start, end } of targets) {
    const covered = coveredTo.get(contig) ?? 0;
    bases += Math.max(0, end - Math.max(start, covered));
    coveredTo.set(contig, Math.max(end, covered));
  }
  const contigs = coveredTo.size;
  return {
    summary: [
      `${formatCount(targets.length, "target")} covering ${formatCount(bases, "base")} on ${
        formatCount(contigs, "contig")
      }`,
    ],
    facts: { targets: targets.length, bases, contigs },
    warnings: [],
  };
}
