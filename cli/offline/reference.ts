import type { Command } from "commander";
import { type InputFile, inputFile } from "../../genomics/formats/input_file.ts";
import type { BuildOptions } from "../../genomics/reference/build_reference.ts";
import type { Reference } from "../../genomics/reference/open_reference.ts";

const BUILD_HELP = `
Files may be plain or gzipped. Every source is optional; the gene model and the sources of variants need
a genome, given now or in an earlier build. Sources that are not given again are carried over.

Examples:
  readout reference build --out ref --fasta genome.fa.gz --genes genes.gff3.gz --clinvar clinvar.vcf.gz
  readout reference build --out ref --clinvar next-month.vcf.gz`;

export function addReferenceCommands(program: Command): void {
  const reference = program.command("reference").description("Build or install a reference.");
  addBuildCommand(reference);
}

function addBuildCommand(reference: Command): void {
  reference.command("build")
    .description("Build a reference from local files, or update one.")
    .requiredOption("--out <dir>", "the reference's folder")
    .option("--fasta <file>", "the genome, or a part of it in true coordinates", inputFile)
    .option("--genes <file>", "gene model: Ensembl GFF3, GTF or NCBI GFF3", inputFile)
    .option("--mane <file>", "MANE summary", inputFile)
    .option("--clinvar <file>", "ClinVar VCF", inputFile)
    .option("--gnomad <file>", "gnomAD sites VCF, exomes or genomes (repeatable)", collect)
    .option("--dbsnp <file>", "dbSNP VCF", inputFile)
    .option("--dbnsfp <file>", "dbNSFP 4.x variant table (repeatable)", collect)
    .option("--cosmic <file>", "your own COSMIC VCF", inputFile)
    .option("--hpo <file>", "HPO as OBO or JSON, or either file below (repeatable)", collect)
    .option("--hpo-genes <file>", "HPO's genes_to_phenotype.txt", inputFile)
    .option("--hpo-annotations <file>", "HPO's phenotype.hpoa", inputFile)
    .option("--icd11 <file>", "WHO's ICD-11 simple tabulation, as text or zip", inputFile)
    .option("--constraint <file>", "gnomAD constraint metrics", inputFile)
    .option("--dosage <file>", "ClinGen dosage sensitivity list", inputFile)
    .option("--validity <file>", "ClinGen gene-disease validity CSV, or GenCC submissions", inputFile)
    .option("--cytobands <file>", "UCSC cytoBand table", inputFile)
    .option("--assembly <name>", "the genome build (default: GRCh38, or that of the existing reference)")
    .addHelpText("after", BUILD_HELP)
    .action(async (options: BuildOptions, command: Command) => {
      if (Object.keys(options).every((key) => key === "out" || key === "assembly")) {
        command.error("error: give at least one source, such as --fasta");
      }
      const { buildReference } = await import("../../genomics/reference/build_reference.ts");
      await printReference(await buildReference({ ...options, onProgress: console.error }), options.out);
    });
}

function collect(path: string, earlier: InputFile[] = []): InputFile[] {
  return [...earlier, inputFile(path)];
}

async function printReference({ manifest }: Reference, dir: string): Promise<void> {
  const { SOURCE_KINDS, SOURCE_LABELS } = await import("../../contract/reference.ts");
  console.log(`${dir}: ${manifest.assembly}, version ${manifest.version}`);
  for (const kind of SOURCE_KINDS) {
    const source = manifest.sources[kind];
    const release = source?.release ? ` (${source.release})` : "";
    const state = source ? `${source.records} from ${source.file}${release}` : "not installed";
    console.log(`  ${SOURCE_LABELS[kind].padEnd(22)} ${state}`);
    for (const { reason, count } of source?.setAside ?? []) {
      console.log(`  ${"".padEnd(22)} ${count} left out: ${reason}`);
    }
  }
}
