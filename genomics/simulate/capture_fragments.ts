import { type CarriedVariant, Haplotype, type Stretch } from "./haplotype.ts";
import type { Sequences } from "./memory_genome.ts";
import type { Random } from "./random.ts";

/** 0-based and half-open, as in BED. Targets that overlap or lie close add to each other's depth. */
export interface CaptureTarget {
  contig: string;
  start: number;
  end: number;
  /** Scales the depth here: capture bias, 0.5 for a single copy, 0 for a dropout. Default 1. */
  efficiency?: number;
}

export interface Library {
  genome: Sequences;
  targets: CaptureTarget[];
  variants: CarriedVariant[];
  /** Mean depth on a target of efficiency 1, without duplicates and with overlapping mates counted once. */
  depth: number;
  readLength: number;
  fragmentLength: number;
  /** Fragments from anywhere in the genome, for each captured one. */
  offTargetRate: number;
}

/** A fragment must share this much with a target for a bait to hold it. */
const BAIT_OVERLAP = 60;
const MIN_FRAGMENT = 70;
/** Targets whose fragments are mixed at a time: this bounds memory on an exome. */
const TARGETS_AT_ONCE = 500;

/** Gives each target the efficiency that a capture kit would. Share the result among the samples of a run. */
export function withCaptureBias<T extends CaptureTarget>(
  targets: T[],
  random: Random,
): (T & { efficiency: number })[] {
  return targets.map((target) => ({
    ...target,
    efficiency: Math.min(Math.max(Math.exp(random.normal(-0.02, 0.22)), 0.6), 1.6),
  }));
}

/** The distinct molecules of a capture library, on the forward strand, in no genomic order. */
export function captureFragments(library: Library, random: Random): Iterable<Uint8Array> {
  const { genome, targets, variants } = library;
  const lengths = new Map(genome.contigs.map(({ name, length }) => [name, length]));
  for (const { contig, start, end } of targets) {
    if (start < 0 || end <= start || end > (lengths.get(contig) ?? 0)) {
      throw new RangeError(`The target ${contig}:${start}-${end} is not a stretch of the genome.`);
    }
  }
  return fragments(library, [new Haplotype(genome, variants, 0), new Haplotype(genome, variants, 1)], random);
}

function* fragments(library: Library, haplotypes: Haplotype[], random: Random): Generator<Uint8Array> {
  const flank = 2 * library.fragmentLength;
  const targets = random.shuffled(library.targets);
  for (let first = 0; first < targets.length; first += TARGETS_AT_ONCE) {
    const pool = targets.slice(first, first + TARGETS_AT_ONCE).flatMap((target) => {
      const copies = haplotypes.map((copy) => copy.stretch(target.contig, target.start, target.end, flank));
      return new Array<Stretch[]>(fragmentCount(target, library)).fill(copies);
    });
    for (const copies of random.shuffled(pool)) {
      yield shear(random.pick(copies), library.fragmentLength, random);
      if (!random.chance(library.offTargetRate)) continue;
      const { contig, start } = anywhere(library.genome, random);
      const stray = shear(
        random.pick(haplotypes).stretch(contig, start, start + 1, flank),
        library.fragmentLength,
        random,
      );
      // Gaps in an assembly are not DNA.
      if (!stray.includes("N".charCodeAt(0))) yield stray;
    }
  }
}

function fragmentCount(target: CaptureTarget, { depth, fragmentLength, readLength }: Library): number {
  const length = target.end - target.start;
  const overlap = Math.min(BAIT_OVERLAP, length);
  const placements = length + fragmentLength - 2 * overlap + 1;
  const meanOverlap = (length * fragmentLength - overlap * (overlap - 1)) / placements;
  const sequenced = Math.min(1, 2 * readLength / fragmentLength);
  return Math.round(depth * (target.efficiency ?? 1) * length / (meanOverlap * sequenced));
}

function shear({ bases, start, end }: Stretch, meanLength: number, random: Random): Uint8Array {
  const drawn = Math.round(random.normal(meanLength, meanLength * 0.22));
  const length = Math.min(Math.max(drawn, MIN_FRAGMENT), 2 * meanLength, bases.length);
  const overlap = Math.min(BAIT_OVERLAP, end - start);
  const from = Math.min(
    Math.max(random.int(start + overlap - length, end - overlap), 0),
    bases.length - length,
  );
  return bases.subarray(from, from + length);
}

function anywhere({ contigs }: Sequences, random: Random): { contig: string; start: number } {
  let start = random.int(0, contigs.reduce((sum, { length }) => sum + length, 0) - 1);
  let index = 0;
  while (start >= contigs[index].length) start -= contigs[index++].length;
  return { contig: contigs[index].name, start };
}
