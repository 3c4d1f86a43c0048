import { type Command, Option } from "commander";
import { type InputFile, inputFile } from "../../genomics/formats/input_file.ts";
import { type FileReport, FORMAT_LABELS } from "../../genomics/validate/file_report.ts";

const HELP = `
Reads FASTQ, VCF, BED, Picard interval lists, FASTA, GFF3, GTF, count matrices, sample sheets, lists (CSV, XLSX)
and PED, plain or gzipped, whatever their names. FASTQ mates that are given together are checked against each other.
Exits with 1 if any file is refused.

Examples:
  readout validate S1_R1.fastq.gz S1_R2.fastq.gz panel.bed
  readout validate --calls tumour.vcf.gz > calls.tsv`;

export function addValidateCommand(program: Command): void {
  program.command("validate")
    .description("Say what each file is, what it holds and what is wrong.")
    .argument("<file...>")
    .option("--json", "print the reports as JSON")
    .addOption(
      new Option("--calls", "print one VCF's alleles as TSV, a row for each sample").conflicts("json"),
    )
    .addHelpText("after", HELP)
    .action(async (paths: string[], options: { json?: true; calls?: true }, command: Command) => {
      const files = paths.map(inputFile);
      if (!options.calls) return await validate(files, options.json);
      if (files.length > 1) command.error("error: --calls takes one VCF");
      await printCalls(files[0]);
    });
}

async function validate(files: InputFile[], json?: true): Promise<void> {
  const { validateFiles } = await import("../../genomics/validate/validate_files.ts");
  const reports = await validateFiles(files);
  if (json) console.log(JSON.stringify(reports, null, 2));
  else reports.forEach(printReport);

  const refused = reports.filter(({ ok }) => !ok);
  if (refused.length === 0) return;
  throw new Error([...new Set(refused.map(({ error }) => error))].join("\n"));
}

function printReport({ path, format, ok, summary, warnings }: FileReport): void {
  const verdict = !ok ? "refused" : warnings.length > 0 ? "accepted with warnings" : "accepted";
  console.log(`${path}: ${format ? `${FORMAT_LABELS[format]}, ` : ""}${verdict}`);
  for (const line of summary) console.log(`  ${line}`);
  printWarnings(warnings);
}

async function printCalls(file: InputFile): Promise<void> {
  const { InputWarnings } = await import("../../genomics/formats/input_warnings.ts");
  const { callTable } = await import("../../genomics/validate/call_table.ts");
  const warnings = new InputWarnings(file.name);
  await ReadableStream.from(callTable(file, warnings))
    .pipeThrough(new TextEncoderStream())
    .pipeTo(Deno.stdout.writable, { preventClose: true, preventAbort: true });
  printWarnings(warnings.messages);
}

function printWarnings(warnings: string[]): void {
  for (const warning of warnings) console.error(`warning: ${warning}`);
}
