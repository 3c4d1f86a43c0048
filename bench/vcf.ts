// Reading and importing a VCF, beside bcftools on the same file. Usage: deno run -A bench/vcf.ts [RECORDS]
import { closeSync, openSync, writeFileSync } from "node:fs";
import process from "node:process";
import { inputFile } from "../genomics/formats/input_file.ts";
import { readVcf } from "../genomics/formats/vcf/read_vcf.ts";
import { importCalls } from "../genomics/import/import_calls.ts";
import { buildReference } from "../genomics/reference/build_reference.ts";
import { Random } from "../genomics/simulate/random.ts";
import { validateFiles } from "../genomics/validate/validate_files.ts";
import { tempDir } from "../tests/support/temp_dir.ts";
import { millisecondsOf } from "./timing.ts";

const CONTIG_RECORDS = 250_000;
const SPACING = 10;
const INDEL_SHARE = 0.15;
const HEADER = [
  '##INFO=<ID=MQ,Number=1,Type=Float,Description="Mapping quality">',
  '##FORMAT=<ID=GT,Number=1,Type=String,Description="Genotype">',
  '##FORMAT=<ID=DP,Number=1,Type=Integer,Description="Depth">',
  '##FORMAT=<ID=AD,Number=R,Type=Integer,Description="Reads of each allele">',
  "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\tS1",
];

function writeInputs(fastaPath: string, vcfPath: string, records: number): void {
  const random = new Random(1);
  const [fasta, vcf] = [openSync(fastaPath, "w"), openSync(vcfPath, "w")];
  const contigs = Array.from({ length: Math.ceil(records / CONTIG_RECORDS) }, (_, index) => `c${index + 1}`);
  const declared = contigs.map((contig) => `##contig=<ID=${contig},length=${CONTIG_RECORDS * SPACING}>`);
  writeFileSync(vcf, `${["##fileformat=VCFv4.2", ...declared, ...HEADER].join("\n")}\n`);
  let left = records;
  for (const contig of contigs) {
    const bases = random.bases(CONTIG_RECORDS * SPACING);
    writeFileSync(fasta, `>${contig}\n${bases}\n`);
    let rows = "";
    for (let at = 0; at < bases.length && left > 0; at += SPACING, left--) {
      const snv = [bases[at], bases[at] === "A" ? "G" : "A"];
      const [ref, alt] = random.chance(INDEL_SHARE) ? [bases.slice(at, at + 3), bases[at]] : snv;
      const reads = random.int(5, 25);
      rows += `${contig}\t${at + 1}\t.\t${ref}\t${alt}\t50.5\tPASS\tMQ=60\tGT:DP:AD\t0/1:30:${
        30 - reads
      },${reads}\n`;
      if (rows.length < 100_000) continue;
      writeFileSync(vcf, rows);
      rows = "";
    }
    writeFileSync(vcf, rows);
  }
  [fasta, vcf].forEach((file) => closeSync(file));
}

async function time(label: string, work: () => Promise<unknown>): Promise<void> {
  const seconds = await millisecondsOf(work) / 1000;
  console.log(`${label.padEnd(24)} ${seconds.toFixed(2)} s`);
}

async function bcftools(...args: string[]): Promise<void> {
  const { success, stderr } = await new Deno.Command("bcftools", { args, stdout: "null" }).output();
  if (!success) throw new Error(new TextDecoder().decode(stderr));
}

const records = Number(Deno.args[0] ?? 500_000);
using dir = tempDir();
const [fasta, vcf] = [inputFile(`${dir.path}/genome.fa`), inputFile(`${dir.path}/calls.vcf`)];
writeInputs(fasta.path, vcf.path, records);
const reference = await buildReference({ out: `${dir.path}/reference`, fasta, assembly: "Bench" });

console.log(`${records} records, one sample, no gene model`);
await time("readVcf", async () => {
  for await (const _ of (await readVcf(vcf)).records);
});
await time("validate", () => validateFiles([vcf]));
await time("bcftools view -Ou", () => bcftools("view", "-Ou", vcf.path));
await time("importCalls", () => importCalls({ vcf, reference, onBatch: () => Promise.resolve() }));
await time(
  "bcftools norm -m- -Ou",
  () => bcftools("norm", "-m-", "-Ou", "-f", reference.fastaPath, vcf.path),
);
console.log(`peak memory of Readout   ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
