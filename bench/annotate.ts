// Times `readout annotate` beside SnpEff, then a gene model of human size: deno run -A bench/annotate.ts
import { existsSync } from "node:fs";
import { installPackages } from "../cli/operator/install_packages.ts";
import { inputFile } from "../genomics/formats/input_file.ts";
import { Genome } from "../genomics/genome/genome.ts";
import { buildReference } from "../genomics/reference/build_reference.ts";
import { publicData } from "../tests/support/public_data.ts";
import { RUN_CLI } from "../tests/support/run_cli.ts";
import { tempDir } from "../tests/support/temp_dir.ts";
import { writeLargeGeneModel, writeRandomVariants } from "./annotate_inputs.ts";

const VARIANTS = 500_000;
const TRANSCRIPTS = 250_000;
const GNU_TIME = "/usr/bin/time";

interface Usage {
  wall: number;
  cpu: number;
  megabytes: number;
}

installPackages([
  ...existsSync("/usr/bin/snpEff") ? [] : ["snpeff"],
  ...existsSync(GNU_TIME) ? [] : ["time"],
]);
using dir = tempDir();
const genes = publicData("reads/reference-chr20/genes.mane.gff3.gz");
const reference = await buildReference({
  out: `${dir.path}/reference`,
  fasta: inputFile(publicData("reads/reference-chr20/chr20.fa.gz")),
  genes: inputFile(genes),
});
using genome = Genome.open(reference.fastaPath);
const [small, large] = [`${dir.path}/small.vcf`, `${dir.path}/large.vcf`];
writeRandomVariants(small, genome, VARIANTS);
writeRandomVariants(large, genome, 10 * VARIANTS);

const offline = [
  "-noLog",
  "-nodownload",
  "-c",
  dir.write("snpEff.config", "data.dir = data\nbench.genome : bench\n"),
];
Deno.mkdirSync(`${dir.path}/data/bench`, { recursive: true });
Deno.copyFileSync(genes, `${dir.path}/data/bench/genes.gff.gz`);
Deno.copyFileSync(reference.fastaPath, `${dir.path}/data/bench/sequences.fa`);
run(["snpEff", "build", "-gff3", "-noCheckCds", "-noCheckProtein", ...offline, "bench"]);

const annotate = [Deno.execPath(), ...RUN_CLI, "annotate", "--reference", reference.dir];
run([...annotate, "--help"]);
console.log(`${"".padEnd(44)}  wall s   CPU s  peak MB`);
const snpEff = measure("SnpEff, 500,000 variants", ["snpEff", "ann", "-noStats", ...offline, "bench", small]);
for (const format of ["vcf", "tsv"]) {
  const ours = measure(`Readout, 500,000 variants, ${format}`, [...annotate, "--format", format, small]);
  const [wall, cpu] = [snpEff.wall / ours.wall, snpEff.cpu / ours.cpu].map((ratio) => ratio.toFixed(1));
  console.log(`  ${wall} times as fast as SnpEff by wall time, ${cpu} by CPU time`);
}
measure("Readout, 5,000,000 variants, tsv", [...annotate, large]);

const model = writeLargeGeneModel(dir.path, TRANSCRIPTS);
const moduleUrl = (path: string): string => JSON.stringify(import.meta.resolve(`../genomics/${path}.ts`));
measure("Compile 250,000 transcripts from GFF3", [
  Deno.execPath(),
  "eval",
  `import { compileGeneModel } from ${moduleUrl("genes/compile_gene_model")};
   import { Genome } from ${moduleUrl("genome/genome")};
   const [path, fasta] = Deno.args;
   await compileGeneModel({ genes: { path, name: path }, genome: Genome.open(fasta), out: "model.bin" });`,
  model.gff3,
  model.fasta,
]);
measure("Load them and look one up, whole process", [
  Deno.execPath(),
  "eval",
  `import { GeneModel } from ${moduleUrl("genes/gene_model")};
   if (GeneModel.open("model.bin").overlapping("1", 1, 100_000).length === 0) Deno.exit(1);`,
]);

function measure(label: string, command: string[]): Usage {
  run([GNU_TIME, "-o", "usage.txt", "-f", "%e %U %S %M", ...command]);
  const [wall, user, system, kilobytes] = Deno.readTextFileSync(`${dir.path}/usage.txt`).split(" ").map(
    Number,
  );
  const usage = { wall, cpu: user + system, megabytes: kilobytes / 1024 };
  const figures = [usage.wall.toFixed(2), usage.cpu.toFixed(2), usage.megabytes.toFixed(0)];
  console.log(label.padEnd(44) + figures.map((figure) => figure.padStart(8)).join(""));
  return usage;
}

function run([program, ...args]: string[]): void {
  const { success, stderr } = new Deno.Command(program, { args, cwd: dir.path, stdout: "null" }).outputSync();
  if (!success) throw new Error(`${program} ${args.join(" ")} failed:\n${new TextDecoder().decode(stderr)}`);
}
