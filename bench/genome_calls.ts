// A seeded, made-up reference with VCFs of any size on it, kept in the system's temp folder between runs.
// Usage, to make them ahead: deno run -A bench/genome_calls.ts [CALLS]
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { Genome } from "../genomics/genome/genome.ts";
import { buildReference } from "../genomics/reference/build_reference.ts";
import { lockFolder } from "../genomics/reference/lock_folder.ts";
import { openReference } from "../genomics/reference/open_reference.ts";
import { bedText, codingTargets } from "../genomics/simulate/files/genome_files.ts";
import { Random } from "../genomics/simulate/random.ts";
import { alleleAt, drawSites, EXOME_CALLS, SITE, SITE_GAP, SITE_STEP } from "./genome_sites.ts";
import { makeUpGenome, writeSources } from "./genome_sources.ts";
import { writeLines } from "./write_lines.ts";

/** Raise it with any change to what is made. */
const EDITION = 1;
const CALLS_PER_CONTIG = 250_000;
const LEAST_CONTIGS = 4;
/** Of a sample's calls, this share is rare in gnomAD, and as many again are in no source. */
const RARE_SHARE = 0.025;

export interface GenomeCalls {
  /** The reference's folder. */
  reference: string;
  /** A BED file of the coding exons. */
  targets: string;
  /** The path of a VCF with exactly so many calls from all over the genome. */
  genome(calls: number, seed?: number): string;
  /** The path of a VCF with calls in and near exons, at most 100,000. Any two share about 60% of them. */
  exome(seed: number, calls?: number): string;
}

/** `capacity` is the most calls that a genome will be asked for. Five million take minutes to make, once. */
export async function genomeCalls(capacity: number): Promise<GenomeCalls> {
  const folder = `${tmpdir()}/readout-bench/calls-${EDITION}-${capacity}`;
  await Deno.mkdir(folder, { recursive: true });
  const [reference, targets] = [`${folder}/reference`, `${folder}/targets.bed`];
  {
    using _lock = await lockFolder(folder, () => console.error(`Waiting for another process in ${folder}`));
    if (!existsSync(targets)) await makeReference(folder, capacity);
  }
  const { fastaPath } = await openReference(reference);

  function vcf(name: string, calls: number, mask: number): string {
    const path = `${folder}/${name}.vcf`;
    if (existsSync(path)) return path;
    using genome = Genome.open(fastaPath);
    const sites = new Map(genome.contigs.map(({ name }) => [
      name,
      new Int32Array(Deno.readFileSync(`${folder}/${name}.sites`).buffer).filter((site) =>
        (site & mask) === mask
      ),
    ]));
    writeLines(`${path}.${Deno.pid}`, vcfLines(genome, sites, calls, new Random(name)));
    Deno.renameSync(`${path}.${Deno.pid}`, path);
    return path;
  }
  return {
    reference,
    targets,
    genome: (calls, seed = 1) => vcf(`genome-${calls}-${seed}`, calls, 0),
    exome: (seed, calls = EXOME_CALLS) => vcf(`exome-${calls}-${seed}`, calls, SITE.captured),
  };
}

async function makeReference(folder: string, capacity: number): Promise<void> {
  console.error(`Making a reference for ${capacity} calls in ${folder}`);
  const random = new Random(EDITION);
  const contigs = Math.max(LEAST_CONTIGS, Math.ceil(capacity / CALLS_PER_CONTIG));
  const { genome, genes } = makeUpGenome(contigs, random);
  const sites = new Map(genome.contigs.map((contig) => {
    const own = genes.filter((gene) => gene.contig === contig.name);
    const drawn = drawSites(contig, own, { elsewhere: 1.1 * capacity / contigs, contigs }, random);
    Deno.writeFileSync(`${folder}/${contig.name}.sites`, new Uint8Array(drawn.buffer));
    return [contig.name, drawn];
  }));
  await Deno.mkdir(`${folder}/sources`, { recursive: true });
  const sources = writeSources(`${folder}/sources`, { genome, genes }, sites, random);
  await buildReference({ ...sources, out: `${folder}/reference` });
  await Deno.remove(`${folder}/sources`, { recursive: true });
  await Deno.writeTextFile(`${folder}/targets.bed`, bedText(codingTargets(genes, genome)));
}

function* vcfLines(
  genome: Genome,
  sites: Map<string, Int32Array>,
  calls: number,
  random: Random,
): Generator<string> {
  yield "##fileformat=VCFv4.2";
  for (const { name, length } of genome.contigs) yield `##contig=<ID=${name},length=${length}>`;
  yield '##FILTER=<ID=LowQual,Description="Low call quality">';
  yield '##FORMAT=<ID=GT,Number=1,Type=String,Description="Genotype">';
  yield '##FORMAT=<ID=AD,Number=R,Type=Integer,Description="Depth of each allele">';
  yield '##FORMAT=<ID=DP,Number=1,Type=Integer,Description="Depth">';
  yield '##FORMAT=<ID=GQ,Number=1,Type=Integer,Description="Genotype quality">';
  yield "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\tSAMPLE";

  let [all, rare] = [0, 0];
  for (const ofContig of sites.values()) {
    all += ofContig.length;
    rare += ofContig.reduce((sum, site) => sum + (site & SITE.rare), 0);
  }
  const few = Math.round(calls * RARE_SHARE);
  const takesCommon = chooser(calls - 2 * few, all - rare, random);
  const [takesRare, takesNovel] = [chooser(few, rare, random), chooser(few, all, random)];
  const line = (contig: string, position: number, site: number): string => {
    const { ref, alt } = alleleAt(genome, contig, position, Boolean(site & SITE.coding));
    const depth = random.int(12, 90);
    const isHomozygous = !(site & SITE.rare) && random.chance(0.38);
    const altDepth = isHomozygous ? depth : Math.round(depth * random.between(0.3, 0.65));
    const quality = `${(altDepth * random.between(20, 35)).toFixed(2)}\t${
      random.chance(0.04) ? "LowQual" : "PASS"
    }`;
    const sample = `${isHomozygous ? "1/1" : "0/1"}:${depth - altDepth},${altDepth}:${depth}:${
      random.int(20, 99)
    }`;
    return `${contig}\t${position}\t.\t${ref}\t${alt}\t${quality}\t.\tGT:AD:DP:GQ\t${sample}`;
  };
  for (const [contig, ofContig] of sites) {
    for (const site of ofContig) {
      const position = Math.floor(site / SITE_STEP);
      if (site & SITE.rare ? takesRare() : takesCommon()) yield line(contig, position, site);
      if (takesNovel()) yield line(contig, position + random.int(1, SITE_GAP - 1), site | SITE.rare);
    }
  }
}

/** Says yes to exactly `wanted` of `offered` questions, each as likely as the next. */
function chooser(wanted: number, offered: number, random: Random): () => boolean {
  if (wanted > offered) throw new RangeError(`The reference has ${offered} sites for ${wanted} calls.`);
  return () => random.next() * offered-- < wanted && wanted-- > 0;
}

if (import.meta.main) {
  const calls = Number(Deno.args[0] ?? EXOME_CALLS);
  const made = await genomeCalls(calls);
  console.log([made.reference, made.genome(calls), made.exome(1)].join("\n"));
}
