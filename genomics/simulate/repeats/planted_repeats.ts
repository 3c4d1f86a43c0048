import { onStrand } from "../dna.ts";
import type { CarriedVariant } from "../haplotype.ts";
import { memoryGenome, type Sequences } from "../memory_genome.ts";

/** A repeat to write into a genome, with the bases on each side that keep it from running on. */
export interface PlantedRepeat {
  contig: string;
  /** 1-based: the first of `bases`. */
  start: number;
  bases: string;
  before: string;
  after: string;
}

export interface PlantedTract extends PlantedRepeat {
  strand: 1 | -1;
}

export type TractAllele = [tg: number, t: number];

/** The genome with the repeats written over its own bases, so that nothing moves. */
export function withRepeats(genome: Sequences, repeats: PlantedRepeat[]): Sequences {
  const sequences = new Map(genome.contigs.map(({ name, length }) => [name, genome.bases(name, 1, length)]));
  for (const { contig, start, bases, before, after } of repeats) {
    const [old, insert, at] = [sequences.get(contig)!, before + bases + after, start - 1 - before.length];
    sequences.set(contig, old.slice(0, at) + insert + old.slice(at + insert.length));
  }
  return memoryGenome(sequences);
}

/** As in BED. */
export function repeatTarget(
  { contig, start, bases }: PlantedRepeat,
): { contig: string; start: number; end: number } {
  return { contig, start: start - 1, end: start - 1 + bases.length };
}

export function repeatPlace({ contig, start, bases }: PlantedRepeat): string {
  return `${contig}:${start}-${start + bases.length - 1}`;
}

/** The variants of someone whose two copies of a repeat read as given. */
export function carrying(
  { contig, start, bases, before }: PlantedRepeat,
  copies: string[],
): CarriedVariant[] {
  const anchor = before.at(-1)!;
  return copies.flatMap((copy, index): CarriedVariant[] =>
    copy === bases ? [] : [{
      allele: { contig, position: start - 1, ref: anchor + bases, alt: anchor + copy },
      genotype: index === 0 ? "1|0" : "0|1",
    }]
  );
}

/** CFTR's (TG)11-7T, between its own flanks. */
export function polyTTract(contig: string, start: number, strand: 1 | -1): PlantedTract {
  const flanks = ["CATCTTTTATTTTTGA", "AACAGGGATTTGGGGA"].map((flank) => onStrand(flank, strand));
  const [before, after] = strand === 1 ? flanks : flanks.reverse();
  return { contig, start, strand, bases: tractBases([11, 7], strand), before, after };
}

export function carryingTract(tract: PlantedTract, alleles: TractAllele[]): CarriedVariant[] {
  return carrying(tract, alleles.map((allele) => tractBases(allele, tract.strand)));
}

function tractBases([tg, t]: TractAllele, strand: 1 | -1): string {
  return onStrand("TG".repeat(tg) + "T".repeat(t), strand);
}

/** Every pair of the alleles that occur in people, an allele with itself too. The shorter T run is first. */
export function tractGenotypes(): TractAllele[][] {
  const alleles: TractAllele[] = [[11, 5], [12, 5], [13, 5], [10, 7], [11, 7], [12, 7], [9, 9], [10, 9], [
    11,
    9,
  ]];
  return alleles.flatMap((first, index) => alleles.slice(index).map((second) => [first, second]));
}
