import { type Command, InvalidArgumentError, Option } from "commander";
import { parseDecimal } from "../../contract/format.ts";
import {
  ANALYSIS_TYPE_NAMES,
  ASSAYS,
  CLUSTER_DEFAULTS,
  DEFAULT_MIN_VAF,
  MIN_VAF_RANGE,
} from "../../contract/workflows.ts";
import { withServer } from "./with_server.ts";
import type { Environment } from "./saved_login.ts";
import { wholeNumber } from "../options/whole_number.ts";
import type { WorkflowOptions } from "./workflows.ts";

const ADD_HELP = `
Defaults:
  assay        amplicon with --primers, for fastras and for microbiome;
               else capture with --targets, genome without
  application  fastras for somatic amplicons, genetify for microbiome, else gens
  padding      50; 10 for somatic amplicons
  min-depth    20; for somatic 100 (capture), 500 (amplicon) or 30 (genome)
  polyt        CFTR's, for germline on GRCh38, if the targets cover it
  cores        the worker's; ${CLUSTER_DEFAULTS.cores} in a cluster
  memory       ${CLUSTER_DEFAULTS.memoryGb}
  time-limit   the worker's

Examples:
  readout workflow add --name Exome --type germline --reference grch38 --targets exome.bed
  readout workflow add --name RAS --type somatic --reference grch38 --targets ras.bed --primers primers.bed
  readout workflow add --name Gut --type microbiome --reference silva`;

function alleleFraction(text: string): number {
  const { min, max } = MIN_VAF_RANGE;
  const fraction = parseDecimal(text);
  if (fraction !== undefined && fraction >= min && fraction <= max) return fraction;
  throw new InvalidArgumentError(`Give a fraction from ${min} to ${max}: 0.01 is 1%.`);
}

export function addWorkflowCommands(program: Command, environment: Environment): void {
  const workflow = program.command("workflow").description("Add or list workflows.").addHelpText(
    "after",
    "\nExample:\n  readout workflow list",
  );

  workflow.command("add")
    .description("Add a workflow: how a project's samples are analysed.")
    .requiredOption("--name <name>", "what to call it")
    .addOption(new Option("--type <type>", "the analysis").choices(ANALYSIS_TYPE_NAMES).makeOptionMandatory())
    .requiredOption("--reference <name>", "a reference in the server's $READOUT_DATA/references")
    .option("--targets <bed>", "the regions to call: BED or Picard interval list")
    .addOption(new Option("--assay <assay>", "how the library was made").choices(ASSAYS))
    .addOption(
      new Option("--application <key>", "the application that lists its projects").choices([
        "gens",
        "comgens",
        "fastras",
        "genetify",
      ]),
    )
    .option("--primers <file>", "the primers to clip from amplicon reads")
    .option("--hotspots <file>", "places whose depth is reported one by one")
    .option(
      "--min-vaf <fraction>",
      `the lowest VAF of a somatic call (default: ${DEFAULT_MIN_VAF})`,
      alleleFraction,
    )
    .option("--polyt <place>", "the TG and poly-T tract to genotype, as contig:start-end")
    .option("--no-polyt", "genotype no such tract")
    .option("--padding <bases>", "also call this far from a target", wholeNumber(0))
    .option("--min-depth <reads>", "bases below it count as under-covered", wholeNumber(1))
    .option("--cores <count>", "cores for one analysis", wholeNumber(1))
    .option("--memory <gb>", "the memory that an analysis asks a cluster for", wholeNumber(1))
    .option("--time-limit <minutes>", "an analysis is stopped after it", wholeNumber(1))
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
