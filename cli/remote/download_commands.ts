import { type Command, Option } from "commander";
import { EXPORT_FORMATS } from "../../contract/export_columns.ts";
import { withServer } from "./with_server.ts";
import type { ExportOptions } from "./export/export_samples.ts";
import { repeated } from "../options/repeated.ts";
import type { ReportOptions } from "./save_report.ts";
import type { Environment } from "./saved_login.ts";

// Their schemas would load zod.
const REPORT_TYPES: NonNullable<ReportOptions["type"]>[] = ["summary", "full", "taxa"];

const EXPORT_HELP = `
Without --sample, every sample that has results is exported, and the others are named. Several samples make one
table, or one VCF with a column for each. A microbiome project exports its taxon table, as csv or tsv.

Examples:
  readout export --project "Run 42" --sample S1 --format xlsx -o S1.xlsx
  readout export --project "Run 42" --sample S1 --filter "Rare candidates" --format tsv | cut -f 1-5
  readout export --project "Run 42" --format vcf | bgzip > run42.vcf.gz
  readout export --project "Run 42" --format xlsx -o workbooks/`;

export function addDownloadCommands(program: Command, environment: Environment): void {
  program.command("export")
    .description("Export the variants of a sample or a project: all, unless a filter is named.")
    .requiredOption("--project <name-or-id>", "the project")
    .option("--sample <name-or-id>", "a sample; may be repeated (default: all)", repeated)
    .option("--filter <name-or-id>", "a saved filter")
    .addOption(new Option("--format <format>", "the file type").choices(EXPORT_FORMATS).makeOptionMandatory())
    .option("-o, --output <path>", "a file, or a folder/ for a file per sample (default: standard output)")
    .addHelpText("after", EXPORT_HELP)
    .action(async (options: ExportOptions, command: Command) => {
      if (options.format === "xlsx" && !options.output && Deno.stdout.isTerminal()) {
        command.error("error: a workbook cannot be shown on a terminal; give -o FILE");
      }
      await withServer(
        environment,
        async (api) => (await import("./export/export_samples.ts")).exportSamples(api, options),
      );
    });

  program.command("report")
    .description("Download the report of a signed-out or microbiome sample.")
    .requiredOption("--project <name-or-id>", "the project")
    .requiredOption("--sample <name-or-id>", "the sample")
    .addOption(
      new Option("--type <type>", "a microbiome sample's report (default: summary)").choices(REPORT_TYPES),
    )
    .requiredOption("-o, --output <file>", "where to write the PDF; - for standard output")
    .addHelpText("after", '\nExample:\n  readout report --project "Run 42" --sample S1 -o S1_report.pdf')
    .action((options: ReportOptions) =>
      withServer(environment, async (api) => (await import("./save_report.ts")).saveReport(api, options))
    );
}
