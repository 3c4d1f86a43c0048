import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { detectFormat } from "./detect_format.ts";
import type { Contents, FileFormat, FileReport } from "./file_report.ts";
import { inspectFasta } from "./inspect_fasta.ts";
import { inspectGenes } from "./inspect_genes.ts";
import { inspectSampleSheet } from "./inspect_sample_sheet.ts";
import { inspectTargets } from "./inspect_targets.ts";
import { inspectVcf } from "./inspect_vcf.ts";
import { orRefusal } from "./or_refusal.ts";
import { validateReads } from "./validate_reads.ts";

const INSPECTORS: Record<Exclude<FileFormat, "fastq">, (file: InputFile) => Promise<Contents>> = {
  vcf: inspectVcf,
  bed: inspectTargets,
  interval_list: inspectTargets,
  fasta: inspectFasta,
  gff3: inspectGenes,
  gtf: inspectGenes,
  sample_sheet: inspectSampleSheet,
  // These load libraries that would slow the start of every check.
  counts: async (file) => (await import("./inspect_counts.ts")).inspectCounts(file),
  list: async (file) => (await import("./inspect_list.ts")).inspectList(file),
  ped: async (file) => (await import("./inspect_ped.ts")).inspectPed(file),
};

/** Says what each file is, what it holds and what is wrong with it, in the order given. */
export async function validateFiles(files: InputFile[]): Promise<FileReport[]> {
  const reports = new Map<string, FileReport>();
  const reads: InputFile[] = [];
  const distinct = [...new Map(files.map((file) => [file.path, file])).values()];
  for (const file of distinct) {
    const format = await orRefusal(detectFormat(file));
    if (format === "fastq") reads.push(file);
    else if (format instanceof InputError) reports.set(file.path, toReport(file, undefined, format));
    else reports.set(file.path, toReport(file, format, await orRefusal(INSPECTORS[format](file))));
  }
  for (const report of await validateReads(reads)) reports.set(report.path, report);
  return distinct.map(({ path }) => reports.get(path)!);
}

function toReport(
  { path }: InputFile,
  format: FileFormat | undefined,
  result: Contents | InputError,
): FileReport {
  if (!(result instanceof InputError)) return { path, format, ok: true, ...result };
  return { path, format, ok: false, error: result.message, summary: [], facts: {}, warnings: [] };
}
