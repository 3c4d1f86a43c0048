import { type Command, Option } from "commander";
import type { CnvFlags } from "./assess_cnvs.ts";

export function addCnvCommand(program: Command): void {
  program.command("cnv")
    .summary("Call deletions and duplications from read depth")
    .description(
      "Compares each sample's reads per target with those of the others, and prints the CNVs as a table.",
    )
    .argument(
      "<input...>",
      'a count matrix (chrom, start, end, a column per sample), or sample folders of "readout analyse"',
    )
    .option("--reference <dir>", "adds genes, cytobands and a suggested class")
    .addOption(
      new Option("--assembly <name>", "places the pseudoautosomal regions when there is no reference")
        .choices(["GRCh38", "GRCh37"]).default("GRCh38").conflicts("reference"),
    )
    .addOption(
      new Option("--type <type>", "the kind of samples").choices(["germline", "somatic"]).default("germline"),
    )
    .option("--out <dir>", "also write each sample's CNVs and target ratios to <dir>/<sample>/")
    .option("--json", "print each sample's calls and assessment as JSON")
    .addHelpText(
      "after",
      "\nExamples:\n  readout cnv counts.tsv\n  readout cnv --reference data/references/grch38 --out results results/*/",
    )
    .action(async (inputs: string[], flags: CnvFlags) =>
      await (await import("./assess_cnvs.ts")).assessCnvs(inputs, flags)
    );
}
