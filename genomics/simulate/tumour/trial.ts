import type { Allele } from "../../../contract/effects.ts";
import { inputFile } from "../../formats/input_file.ts";
import type { AnalysisOptions } from "../../pipeline/analyse_sample.ts";
import { basesIn } from "../../pipeline/targets.ts";
import { buildReference } from "../../reference/build_reference.ts";
import { alleleKey } from "../alleles.ts";
import { bedText, fastaText } from "../files/genome_files.ts";
import { memoryGenome } from "../memory_genome.ts";
import { Random } from "../random.ts";
import { primerBedText, tileAmplicons } from "./amplicon_panel.ts";
import { type PlantedVariant, plantVariants, type VariantKind } from "./plant_variants.ts";
import { type AmpliconReadOptions, simulateAmplicons } from "./simulate_amplicons.ts";

export interface Trial {
  options: Omit<AnalysisOptions, "threads">;
  planted: PlantedVariant[];
  targetBases: number;
}

/** Exons of one amplicon that both mates read whole, of one that they only meet in, and of two that overlap. */
const EXON_LENGTHS = [100, 200, 260];
const LONGEST_INSERT = 200;

/** A random genome, panel and tumour with known variants, in the folder `out` and ready for analysis. */
export async function simulateTrial(
  { out, seed, exons, wanted, ...reads }:
    & { out: string; seed: number | string; exons: number; wanted: { kind: VariantKind; vaf: number }[] }
    & Pick<AmpliconReadOptions, "depth" | "errorRate" | "damageRate">,
): Promise<Trial> {
  const random = new Random(seed);
  const genome = memoryGenome(new Map([["chr1", random.bases(1000 * (exons + 1), 0.48)]]));
  const regions = Array.from({ length: exons }, (_, index) => {
    const start = 1000 * index + 500;
    return { contig: "chr1", start, end: start + EXON_LENGTHS[index % 3], name: `exon${index + 1}` };
  });
  const amplicons = tileAmplicons(regions, LONGEST_INSERT, random);
  const planted = plantVariants(genome, amplicons, wanted, random);
  const [fasta, targets, primers, r1, r2] = [
    "genome.fa",
    "targets.bed",
    "primers.bed",
    "R1.fastq.gz",
    "R2.fastq.gz",
  ]
    .map((name) => inputFile(`${out}/${name}`));
  await Deno.writeTextFile(fasta.path, fastaText(genome));
  await Deno.writeTextFile(targets.path, bedText(regions));
  await Deno.writeTextFile(primers.path, primerBedText(amplicons));
  await simulateAmplicons({
    ...reads,
    genome,
    amplicons,
    variants: planted,
    r1: r1.path,
    r2: r2.path,
    random,
  });
  const reference = await buildReference({ out: `${out}/reference`, fasta, synthetic: true });
  const lanes = [{ lane: "L001", r1, r2 }];
  return {
    options: { name: "tumour", type: "somatic", reference, targets, primers, lanes, out: `${out}/results` },
    planted,
    targetBases: basesIn(regions),
  };
}

/** Pairs each planted variant with the call of exactly its allele. The other calls are false. */
export function matchCalls<Variant extends { allele: Allele }, Call>(
  planted: Variant[],
  calls: [Allele, Call][],
): { outcomes: (Variant & { call?: Call })[]; falseCalls: [string, Call][] } {
  const left = new Map(calls.map(([allele, call]) => [alleleKey(allele), call]));
  const outcomes = planted.map((variant) => ({ ...variant, call: left.get(alleleKey(variant.allele)) }));
  for (const { allele } of planted) left.delete(alleleKey(allele));
  return { outcomes, falseCalls: [...left] };
}
