import { Argument, type Command, Option } from "commander";
import { DATE_ORDERS, EXISTING_CHOICES, LIST_KINDS, type ListKind, LISTS } from "../../contract/lists.ts";
import { withServer } from "./with_server.ts";
import type { ImportOptions, TemplateOptions } from "./import_list.ts";
import type { Environment } from "./saved_login.ts";

const IMPORT_HELP = `
Every row is imported, or none. An empty cell clears nothing. Exit 1 means that nothing was, or would be, imported.

Examples:
  readout import patients patients.xlsx --dry-run
  readout import details run42.csv --project "Run 42" --dates day-first --existing keep
  readout import pedigree trio.ped --project "Run 42"
  readout import panel genes.csv --name Cardiomyopathy`;

const kindArgument = (): Argument => new Argument("<kind>", "what the list holds").choices(LIST_KINDS);

export function addImportCommand(program: Command, environment: Environment): void {
  program.command("import")
    .description("Import patients, sample details, a pedigree or a gene panel.")
    .addArgument(kindArgument())
    .argument("<file>", "CSV or XLSX; for a pedigree also PED")
    .option("--project <name-or-id>", "the project of the samples, for details and a pedigree")
    .option("--name <name>", "a panel's name (default: the file's)")
    .option("--keep-unknown", "keep a panel's symbols that no reference has")
    .addOption(new Option("--dates <order>", "how to read 03/04/2019").choices(DATE_ORDERS))
    .addOption(
      new Option("--existing <choice>", "for filled-in values that the list differs from").choices(
        EXISTING_CHOICES,
      ),
    )
    .option("--dry-run", "show what would happen, and save nothing")
    .option("--json", "print the rows as the API does")
    .addHelpText("after", IMPORT_HELP)
    .action(async (kind: ListKind, path: string, options: ImportOptions, command: Command) => {
      if (Boolean(LISTS[kind].inProject) !== (options.project !== undefined)) {
        command.error(`error: import ${kind} ${LISTS[kind].inProject ? "needs" : "takes no"} --project`);
      }
      await withServer(
        environment,
        async (api) => (await import("./import_list.ts")).importList(api, kind, path, options),
      );
    });

  program.command("template")
    .description("Download a list to fill in and import.")
    .addArgument(kindArgument())
    .option("--project <name-or-id>", "add a row for each of its samples, for details and a pedigree")
    .option(
      "-o, --output <file>",
      "where to write; a name in .xlsx gives a workbook (default: CSV on standard output)",
    )
    .addHelpText("after", '\nExample:\n  readout template details --project "Run 42" -o run42.xlsx')
    .action((kind: ListKind, options: TemplateOptions) =>
      withServer(
        environment,
        async (api) => (await import("./import_list.ts")).saveTemplate(api, kind, options),
      )
    );
}
