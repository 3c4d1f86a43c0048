import type { Allele } from "../../contract/effects.ts";
import type { Sequences } from "./memory_genome.ts";

export function alleleKey({ contig, position, ref, alt }: Allele): string {
  return `${contig}:${position}:${ref}:${alt}`;
}

/** The order of a sorted VCF. */
export function alleleOrder(genome: Sequences): (a: Allele, b: Allele) => number {
  const rank = new Map(genome.contigs.map(({ name }, index) => [name, index]));
  return (a, b) =>
    rank.get(a.contig)! - rank.get(b.contig)! || a.position - b.position || a.ref.length - b.ref.length ||
    Number(a.alt > b.alt) - Number(a.alt < b.alt);
}

/** The left-aligned loss of `length` bases from `start` on. */
export function deletion(genome: Sequences, contig: string, start: number, length: number): Allele {
  const { position, anchor, bases } = leftAlign(
    genome,
    contig,
    start,
    genome.bases(contig, start, start + length - 1),
  );
  return { contig, position, ref: anchor + bases, alt: anchor };
}

/** The left-aligned gain of `inserted` just before `start`. */
export function insertion(genome: Sequences, contig: string, start: number, inserted: string): Allele {
  const { position, anchor, bases } = leftAlign(genome, contig, start, inserted);
  return { contig, position, ref: anchor, alt: anchor + bases };
}

function leftAlign(
  genome: Sequences,
  contig: string,
  start: number,
  bases: string,
): { position: number; anchor: string; bases: string } {
  for (let position = start - 1;; position--) {
    const anchor = genome.bases(contig, position, position);
    if (position <= 1 || anchor !== bases.at(-1)) return { position, anchor, bases };
    bases = anchor + bases.slice(0, -1);
  }
}

/** Whether fewer than `distance` bases lie between two alleles. */
export function areClose(a: Allele, b: Allele, distance: number): boolean {
  return a.contig === b.contig && a.position < b.position + b.ref.length + distance &&
    b.position < a.position + a.ref.length + distance;
}
