import { type Command, InvalidArgumentError } from "commander";
import { INHERITANCE_MODES, type InheritanceMode } from "../../contract/family_genotypes.ts";
import { counted } from "../../contract/format.ts";
import type { FamilySummary } from "../../genomics/family/analyse_family.ts";

interface Options {
  ped: string;
  reference: string;
  out: string;
  maxAf: number;
  json?: boolean;
}

export function addFamilyCommand(program: Command): void {
  program.command("family")
    .summary("Genotype a family jointly and list variants by inheritance")
    .description(
      "Writes family.vcf.gz, inheritance.tsv and family.json, and checks sex and relatedness against the pedigree.",
    )
    .argument("<input...>", 'the members\' sample folders of "readout analyse", or a joint VCF')
    .requiredOption("--ped <file>", "the pedigree of one family, with the samples' names")
    .requiredOption("--reference <dir>", "the reference that the samples were analysed on")
    .requiredOption("--out <dir>", "where to write")
    .option("--max-af <fraction>", "leave out commoner alleles, unless pathogenic in ClinVar", fraction, 0.01)
    .option("--json", "print the summary as JSON")
    .addHelpText(
      "after",
      "\nExamples:\n  readout family --ped trio.ped --reference data/references/grch38 --out trio results/*/\n" +
        "  readout family --ped trio.ped --reference data/references/grch38 --out trio joint.vcf.gz",
    )
    .action(family);
}

function fraction(text: string): number {
  if (text.trim() !== "" && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError("Give a fraction from 0 to 1, such as 0.01.");
}

async function family(inputs: string[], options: Options): Promise<void> {
  const { analyseFamily, CANDIDATES } = await import("../../genomics/family/analyse_family.ts");
  const { inputFile } = await import("../../genomics/formats/input_file.ts");
  const { openReference } = await import("../../genomics/reference/open_reference.ts");

  const reference = await openReference(options.reference);
  const summary = await analyseFamily({ ...options, inputs, reference, ped: inputFile(options.ped) });
  console.log(
    options.json ? JSON.stringify(summary, null, 2) : describe(summary, `${options.out}/${CANDIDATES}`),
  );
  for (const warning of summary.warnings) console.error(`warning: ${warning}`);
}

function describe({ alleles, probands, candidates, sexes, checks }: FamilySummary, table: string): string {
  const modes = Object.entries(INHERITANCE_MODES).map(([mode, label]) => {
    const { fits = 0, uncertain = 0 } = candidates[mode as InheritanceMode] ?? {};
    return `  ${label}: ${fits}${uncertain > 0 ? `, and ${uncertain} uncertain` : ""}`;
  });
  return [
    `${counted(alleles, "allele")} genotyped in ${counted(sexes.length, "sample")}.`,
    ...probands.length > 0 ? [`Candidates of ${probands.join(" and ")}, in ${table}:`, ...modes] : [],
    "Sex:",
    ...sexes.map(({ individual, sex, basis }) => `  ${individual}: ${sex ? `${sex}: ` : ""}${basis}`),
    ...checks.length > 0 ? ["Relatedness:"] : [],
    ...checks.map(({ message }) => `  ${message}`),
  ].join("\n");
}
