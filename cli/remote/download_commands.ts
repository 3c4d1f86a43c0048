import { type Command, Option } from "commander";
import { EXPORT_FORMATS } from "../../contract/export_columns.ts";
import { withServer } from "./connect.ts";
import type { ExportOptions, ReportOptions } from "./downloads.ts";
import type { Environment } from "./saved_login.ts";

const EXPORT_HELP = `
Examples:
  readout export --project "Run 42" --sample S1 --format xlsx -o S1.xlsx
  readout export --project "Run 42" --sample S1 --filter "Rare coding" --format tsv | cut -f 1-5`;

export function addDownloadCommands(program: Command, environment: Environment): void {
  program.command("export")
    .description("Export a sample's variants: all of them, unless a filter is named.")
    .requiredOption("--project <name-or-id>", "the project")
    .requiredOption("--sample <name-or-id>", "the sample")
    .option("--filter <name-or-id>", "a saved filter")
    .addOption(new Option("--format <format>", "the file type").choices(EXPORT_FORMATS).makeOptionMandatory())
    .option("-o, --output <file>", "where to write (default: standard output)")
    .addHelpText("after", EXPORT_HELP)
    .action(async (options: ExportOptions, command: Command) => {
      if (options.format === "xlsx" && !options.output && Deno.stdout.isTerminal()) {
        command.error("error: a workbook cannot be shown on a terminal; give -o FILE");
      }
      await withServer(environment, async (api) => (await import("./downloads.ts")).saveExport(api, options));
    });

  program.command("report")
    .description("Download a signed-out sample's report.")
    .requiredOption("--project <name-or-id>", "the project")
    .requiredOption("--sample <name-or-id>", "the sample")
    .requiredOption("-o, --output <file>", "where to write the PDF; - for standard output")
    .addHelpText("after", '\nExample:\n  readout report --project "Run 42" --sample S1 -o S1_report.pdf')
    .action((options: ReportOptions) =>
      withServer(environment, async (api) => (await import("./downloads.ts")).saveReport(api, options))
    );
}
