import { type Command, Option } from "commander";
import { ASSAYS, DEFAULT_MIN_DEPTH, DEFAULT_PADDING } from "../../contract/workflows.ts";
import { withServer } from "./connect.ts";
import type { Environment } from "./saved_login.ts";
import { wholeNumber } from "./whole_number.ts";
import type { WorkflowOptions } from "./workflows.ts";

const ADD_HELP = `
Example:
  readout workflow add --name Exome --type germline --reference grch38 --targets exome.bed`;

export function addWorkflowCommands(program: Command, environment: Environment): void {
  const workflow = program.command("workflow").description("Add or list workflows.");

  workflow.command("add")
    .description("Add a workflow: how a project's samples are analysed.")
    .requiredOption("--name <name>", "what to call it")
    .addOption(new Option("--type <type>", "the analysis").choices(["germline"]).makeOptionMandatory())
    .requiredOption("--reference <name>", "a reference in the server's $READOUT_DATA/references")
    .option("--targets <bed>", "the regions to call: BED or Picard interval list")
    .addOption(new Option("--assay <assay>", "default: capture with targets, else genome").choices(ASSAYS))
    .option("--padding <bases>", "also call this far from a target", wholeNumber(0), DEFAULT_PADDING)
    .option("--min-depth <reads>", "bases below it count as under-covered", wholeNumber(1), DEFAULT_MIN_DEPTH)
    .option("--json", "print the new workflow as the API does")
    .addHelpText("after", ADD_HELP)
    .action((options: WorkflowOptions) =>
      withServer(environment, async (api) => (await import("./workflows.ts")).addWorkflow(api, options))
    );

  workflow.command("list")
    .description("List the workspace's workflows.")
    .option("--json", "print them as the API does")
    .addHelpText("after", "\nExample:\n  readout workflow list")
    .action(({ json }: { json?: true }) =>
      withServer(environment, async (api) => (await import("./workflows.ts")).listWorkflows(api, json))
    );
}
