import { mkdtempDisposable } from "node:fs/promises";
import { resolve } from "node:path";
import type { PedigreeMember } from "../../contract/family_genotypes.ts";
import { formatCount } from "../formats/format_count.ts";
import { InputError } from "../formats/input_error.ts";
import { type InputFile, inputFile } from "../formats/input_file.ts";
import { quote } from "../formats/quote.ts";
import { Genome } from "../genome/genome.ts";
import { ToolRunner } from "../pipeline/tool_runner.ts";
import { type Reference, requireGenome } from "../reference/open_reference.ts";
import { AlleleSpool, SILENT } from "./allele_spool.ts";
import { candidateOf } from "./count_alleles.ts";
import { fillFromReads, type Row } from "./genotype_from_reads.ts";
import { jointHeader, jointLine } from "./joint_vcf_text.ts";
import { linkageOf, ploidyOf } from "./ploidy.ts";
import { readGenotypes } from "./read_genotypes.ts";

const JOINT_VCF = "family.vcf.gz";
const PLAIN = "family.vcf";

export interface JointMember {
  name: string;
  sex: PedigreeMember["sex"];
  vcf: InputFile;
  /** Needed when the file has several sample columns. */
  column?: string;
  /** Aligned to the same genome. `index` is its `.bai`. */
  bam?: { path: string; index: string };
  /** A tumour may have any number of a chromosome, so its sex is not used. */
  tumour?: boolean;
}

export interface JointOptions {
  reference: Reference;
  members: JointMember[];
  out: string;
  signal?: AbortSignal;
}

/**
 * Writes one VCF with every member's genotype at every allele that any of them has. A member's own calls stand as
 * they are; the rest comes from their reads. If it fails, an earlier result in `out` stays.
 */
export async function genotypeJointly(
  options: JointOptions,
): Promise<{ vcf: InputFile; alleles: number; warnings: string[] }> {
  const { reference, members, out, signal } = options;
  requireGenome(reference, "Comparing samples");
  checkNames(members.map(({ name }) => name));
  await Deno.mkdir(out, { recursive: true });
  await using scratch = await mkdtempDisposable(resolve(out, ".joint-"));
  await using runner = new ToolRunner(scratch.path, () => {}, signal);
  const result = await writePlain(runner, options);
  await runner.run("Packing the genotypes", [
    "bcftools",
    "view",
    "--no-version",
    "-Oz",
    "-o",
    JOINT_VCF,
    PLAIN,
  ]);
  await runner.run("Indexing the genotypes", ["bcftools", "index", "--tbi", JOINT_VCF]);
  for (const name of [`${JOINT_VCF}.tbi`, JOINT_VCF]) {
    await Deno.rename(`${scratch.path}/${name}`, `${out}/${name}`);
  }
  return { vcf: inputFile(`${out}/${JOINT_VCF}`), ...result };
}

function checkNames(names: string[]): void {
  if (names.length === 0) throw new InputError("There is no sample to genotype. Name at least one.");
  const bad = names.find((name, index) => names.indexOf(name) !== index || /^\s|\s$|^$|\p{Cc}/u.test(name));
  if (bad === undefined) return;
  throw new InputError(
    `${quote(bad)} cannot head a sample's column. Give each sample a plain name of its own.`,
  );
}

async function writePlain(
  runner: ToolRunner,
  { reference, members, signal }: JointOptions,
): Promise<{ alleles: number; warnings: string[] }> {
  const spool = new AlleleSpool(runner.folder, members.length);
  for (const [index, { vcf, column, bam }] of members.entries()) {
    for await (const batch of readGenotypes({ vcf, reference, columns: column ? [column] : undefined })) {
      signal?.throwIfAborted();
      await spool.add(index, batch);
    }
    if (!bam) continue;
    await Deno.symlink(resolve(bam.path), `${runner.folder}/${index}.bam`);
    await Deno.symlink(resolve(bam.index), `${runner.folder}/${index}.bam.bai`);
  }

  using genome = Genome.open(reference.fastaPath);
  const [known, used] = [new Set(genome.contigs.map(({ name }) => name)), new Set(spool.contigs)];
  const outside = [...used.difference(known)];
  const path = `${runner.folder}/${PLAIN}`;
  await Deno.writeTextFile(path, jointHeader(members.map(({ name }) => name), reference.manifest, outside));
  const silent = members.map(() => 0);
  let count = 0;
  for (const contig of [...known, ...outside].filter((name) => used.has(name))) {
    const rows = (await spool.read(contig)).map((row): Row => {
      const linkage = linkageOf(row.allele, reference.manifest.assembly);
      const needsReads = known.has(contig) && members.some(({ bam }) => bam);
      return {
        ...row,
        ploidies: members.map(({ sex, tumour }) => tumour ? 2 : ploidyOf(linkage, sex)),
        candidate: needsReads ? candidateOf(row.allele, genome) : undefined,
      };
    });
    for (const [index, { bam }] of members.entries()) {
      if (bam) await fillFromReads(runner, rows, index, genome);
      else silent[index] += rows.filter(({ genotypes }) => genotypes[index] === SILENT).length;
    }
    await Deno.writeTextFile(path, rows.map((row) => jointLine(row, row.ploidies)).join(""), {
      append: true,
    });
    count += rows.length;
  }
  const warnings = members.flatMap(({ name }, index) =>
    silent[index] === 0 ? [] : [
      `${name} has no reads, and its VCF says nothing of ${formatCount(silent[index])} of the others' ` +
      "alleles, which show as not covered. Use reads or a joint VCF to tell reference from not covered.",
    ]
  );
  return { alleles: count, warnings };
}
