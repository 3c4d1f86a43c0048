import { readCountMatrix } from "../cnv/count_matrix.ts";
import { formatCount } from "../formats/format_count.ts";
import type { InputFile } from "../formats/input_file.ts";
import type { Contents } from "./file_report.ts";

export async function inspectCounts(file: InputFile): Promise<Contents> {
  const { bins, samples: columns } = await readCountMatrix(file);
  const samples = columns.map(({ name, counts }) => ({ name, reads: counts.reduce((a, b) => a + b, 0) }));
  return {
    summary: [
      `${formatCount(bins.length, "target")} by ${formatCount(samples.length, "sample")}`,
      ...samples.map(({ name, reads }) => `Sample ${name}: ${formatCount(reads, "read")}`),
    ],
    facts: { targets: bins.length, samples },
    warnings: [],
  };
}
