import { Argument, type Command, Option } from "commander";
import { type InputFile, inputFile } from "../../genomics/formats/input_file.ts";
import type { BuildOptions } from "../../genomics/reference/build_reference.ts";
import type { LargeSource } from "../../genomics/reference/install/catalogue.ts";
import type { Reference } from "../../genomics/reference/open_reference.ts";

const BUILD_HELP = `
Files may be plain or gzipped. Every source is optional; the gene model and the sources of variants need
a genome, given now or in an earlier build. Sources that are not given again are carried over.

Examples:
  readout reference build --out ref --fasta genome.fa.gz --genes genes.gff3.gz --clinvar clinvar.vcf.gz
  readout reference build --out ref --clinvar next-month.vcf.gz
  readout reference build --out rdp --taxonomy rdp_train_set.fa.gz`;

const INSTALL_HELP = `
An interrupted installation goes on where it stopped. A mirror is one folder that holds the files under
the names that --list prints.

Examples:
  readout reference install grch38 --with-gnomad
  readout reference install grch38 --only-clinvar
  readout reference install grch38 --mirror https://files.lab.example/grch38`;

const TRANSFER_REPORT_MS = 5000;

interface InstallFlags {
  out?: string;
  mirror?: string;
  withGnomad?: boolean;
  withDbsnp?: boolean;
  onlyClinvar?: boolean;
  list?: boolean;
  json?: boolean;
}

export function addReferenceCommands(program: Command): void {
  const reference = program.command("reference").description("Build or install a reference.")
    .addHelpText("after", "\nExample:\n  readout reference install grch38");
  addBuildCommand(reference);
  addInstallCommand(reference);
}

function addBuildCommand(reference: Command): void {
  reference.command("build")
    .description("Build a reference from local files, or update one.")
    .requiredOption("--out <dir>", "the reference's folder")
    .option("--fasta <file>", "the genome, or a part of it in true coordinates", collect)
    .option("--genes <file>", "gene model: Ensembl GFF3, GTF or NCBI GFF3", collect)
    .option("--mane <file>", "MANE summary", collect)
    .option("--clinvar <file>", "ClinVar VCF", collect)
    .option("--gnomad <file>", "gnomAD sites VCF, exomes or genomes (repeatable)", collect)
    .option("--dbsnp <file>", "dbSNP VCF", collect)
    .option("--dbnsfp <file>", "dbNSFP 4.x variant table (repeatable)", collect)
    .option("--cosmic <file>", "your own COSMIC VCF", collect)
    .option("--hpo <file>", "HPO as OBO or JSON, or either file below (repeatable)", collect)
    .option("--hpo-genes <file>", "HPO's genes_to_phenotype.txt", collect)
    .option("--hpo-annotations <file>", "HPO's phenotype.hpoa", collect)
    .option("--icd11 <file>", "WHO's ICD-11 simple tabulation, as text or zip", collect)
    .option("--constraint <file>", "gnomAD constraint metrics", collect)
    .option("--dosage <file>", "ClinGen dosage sensitivity list", collect)
    .option("--validity <file>", "ClinGen gene-disease validity CSV, or GenCC submissions", collect)
    .option("--cytobands <file>", "UCSC cytoBand table", collect)
    .option(
      "--taxonomy <file>",
      "16S sequences with their lineages: SINTAX, DADA2, RDP, SILVA or GTDB",
      collect,
    )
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

function addInstallCommand(reference: Command): void {
  reference.command("install")
    .description("Download the public files of a genome build and make a reference of them.")
    .addArgument(new Argument("<build>", "the genome build").choices(["grch38"]))
    .option("--out <dir>", "the reference's folder (default: $READOUT_DATA/references/grch38)")
    .option("--with-gnomad", "add gnomAD's exomes, a very large download")
    .option("--with-dbsnp", "add dbSNP, a large download")
    .addOption(
      new Option("--only-clinvar", "fetch the current ClinVar into an installed reference")
        .conflicts(["withGnomad", "withDbsnp", "list", "json"]),
    )
    .addOption(
      new Option("--mirror <url>", "download from here, not from the publishers").env("READOUT_MIRROR"),
    )
    .option("--list", "print each file's name and its publisher's address, and download nothing")
    .addOption(new Option("--json", "print that list as JSON").implies({ list: true }))
    .addHelpText("after", INSTALL_HELP)
    .action(async (build: string, flags: InstallFlags, command: Command) => {
      const large: LargeSource[] = [];
      if (flags.withGnomad) large.push("gnomad");
      if (flags.withDbsnp) large.push("dbsnp");
      if (flags.list) return await listFiles(large, flags.json);

      const { mirror, onlyClinvar, out = `${Deno.env.get("READOUT_DATA") || "./data"}/references/${build}` } =
        flags;
      if (mirror !== undefined && !/^https?:$/.test(URL.parse(mirror)?.protocol ?? "")) {
        command.error("error: the mirror must be an http:// or https:// address");
      }
      const { installReference } = await import("../../genomics/reference/install/install_reference.ts");
      const onTransfer = transferReporter();
      await printReference(
        await installReference({ out, large, onlyClinvar, mirror, onProgress: console.error, onTransfer }),
        out,
      );
    });
}

async function listFiles(large: LargeSource[], json?: boolean): Promise<void> {
  const { grch38Files } = await import("../../genomics/reference/install/catalogue.ts");
  const files = grch38Files(large);
  console.log(
    json ? JSON.stringify(files, null, 2) : files.map(({ name, url }) => `${name}\t${url}`).join("\n"),
  );
}

/** Whole lines rather than a bar: a download of hours is more often logged than watched. */
function transferReporter(): (name: string, bytes: number, total?: number) => void {
  let reported = Date.now();
  return (name, bytes, total) => {
    if (Date.now() - reported < TRANSFER_REPORT_MS) return;
    reported = Date.now();
    const share = total ? `, ${Math.floor(100 * bytes / total)}%` : "";
    console.error(`  ${name}: ${Math.round(bytes / 1e6)} MB${share}`);
  };
}

/** Every flag collects, so that a second file for one source is refused rather than quietly preferred. */
function collect(path: string, earlier: InputFile[] = []): InputFile[] {
  return [...earlier, inputFile(path)];
}

async function printReference({ manifest }: Reference, dir: string): Promise<void> {
  const { REFERENCE_KINDS, SOURCE_LABELS } = await import("../../contract/reference.ts");
  const onlyTaxonomy = Object.keys(manifest.sources).join() === "taxonomy";
  console.log(`${dir}: ${onlyTaxonomy ? "16S" : manifest.assembly}, version ${manifest.version}`);
  for (const kind of onlyTaxonomy ? ["taxonomy" as const] : REFERENCE_KINDS) {
    const source = manifest.sources[kind];
    const release = source?.release ? ` (${source.release})` : "";
    const state = source ? `${source.records} from ${source.file}${release}` : "not installed";
    console.log(`  ${SOURCE_LABELS[kind].padEnd(22)} ${state}`);
    for (const { reason, count } of source?.setAside ?? []) {
      console.log(`  ${"".padEnd(22)} ${count} left out: ${reason}`);
    }
  }
}
