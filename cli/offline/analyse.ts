import { type Command, InvalidArgumentError, Option } from "commander";
import { ANALYSIS_TYPE_NAMES, ASSAYS } from "../../contract/workflows.ts";
import { repeated } from "../options/repeated.ts";
import { wholeNumber } from "../options/whole_number.ts";
import type { AnalyseOptions } from "./analyse_samples.ts";

const EXAMPLES = `
Examples:
  readout analyse --reference data/references/grch38 --targets panel.bed --out results run/*.fastq.gz
  readout analyse --type somatic --reference data/references/grch38 --targets panel.bed --out results run/
  readout analyse --type microbiome --reference data/references/rdp --out results run/`;

const SOMATIC_ONLY = ["minVaf", "msiNormal", "msiBaseline"];
const NOT_FOR_MICROBIOME = ["targets", "assay", "padding", "minDepth", "primers", "hotspots", "polyt"];

export function addAnalyseCommand(program: Command): void {
  program.command("analyse")
    .summary("Align reads and call variants, or classify 16S reads")
    .description(
      "Groups FASTQ files into samples, and writes each one's results to <out>/<sample>/. " +
        "Five or more samples with targets are also compared for copy number.",
    )
    .argument("<fastq...>", "FASTQ files, plain or gzipped, or folders of them")
    .requiredOption("--reference <dir>", 'a folder made by "readout reference build"')
    .option("--targets <bed>", "a BED file or Picard interval list (default: the whole reference)")
    .requiredOption("--out <dir>", "where the results go")
    .addOption(
      new Option("--type <type>", "the kind of analysis").choices(ANALYSIS_TYPE_NAMES).default("germline"),
    )
    .addOption(
      new Option("--assay <assay>", "default: amplicon with primers, capture with targets, else genome")
        .choices(ASSAYS),
    )
    .option(
      "--padding <bases>",
      "also call this far beside each target (default: as in a workflow)",
      wholeNumber(0),
    )
    .option(
      "--min-depth <reads>",
      "report target bases below this depth as gaps (default: as in a workflow)",
      wholeNumber(1),
    )
    .option("--primers <bed>", "an amplicon panel's primers, which are clipped: BED or BEDPE")
    .option("--hotspots <file>", "places whose depth is reported one by one: BED or VCF")
    .option("--polyt <contig:start-end>", "genotype the TG and poly-T tract at this place")
    .option("--min-vaf <fraction>", "somatic: the lowest allele fraction to call (default: 0.005)", fraction)
    .option("--msi-normal <results>", "somatic: score MSI against this sample's results folder")
    .addOption(
      new Option("--msi-baseline <results>", "somatic: a stable sample's results folder; give three or more")
        .argParser(repeated).conflicts("msiNormal"),
    )
    .option("--threads <count>", "processor cores to use", wholeNumber(1), navigator.hardwareConcurrency)
    .addHelpText("after", EXAMPLES)
    .action(async (paths: string[], options: AnalyseOptions, command: Command) => {
      refuseOtherTypesOptions(command, options);
      await (await import("./analyse_samples.ts")).analyseSamples(paths, options);
    });
}

function refuseOtherTypesOptions(command: Command, options: AnalyseOptions): void {
  const { type } = options;
  const refused = [
    ...type === "somatic" ? [] : SOMATIC_ONLY,
    ...type === "microbiome" ? NOT_FOR_MICROBIOME : [],
  ];
  const given = command.options.find((option) =>
    refused.includes(option.attributeName()) && option.attributeName() in options
  );
  if (given) command.error(`error: ${given.long} does not apply to --type ${type}.`);
}

function fraction(text: string): number {
  if (Number(text) > 0 && Number(text) < 1) return Number(text);
  throw new InvalidArgumentError("Give a fraction between 0 and 1, such as 0.005.");
}
