import type { Primer } from "../primers.ts";

/** A read may begin a few bases before its primer, by an error in the primer or a remnant of the adapter. */
export const SLACK = 5;
const BIN = 64;

/** Finds the primer at the end of a DNA fragment. Positions are 1-based. */
export class PrimerIndex {
  readonly #bins = new Map<string, Map<number, Primer[]>>();

  constructor(primers: Primer[]) {
    for (const primer of primers) {
      const bins = this.#bins.get(primer.contig) ?? new Map<number, Primer[]>();
      this.#bins.set(primer.contig, bins);
      for (let bin = binOf(primer.start - SLACK); bin <= binOf(primer.end + SLACK + 1); bin++) {
        bins.set(bin, [...bins.get(bin) ?? [], primer]);
      }
    }
  }

  /** The primer that a fragment begins with, if it runs from `position` in the given direction. */
  startingAt(contig: string, position: number, strand: 1 | -1): Primer | undefined {
    let best: Primer | undefined;
    let least = Infinity;
    for (const primer of this.#near(contig, position)) {
      const inward = depthInto(primer, position, strand);
      // Without a strand, a start well inside it more likely belongs to an overlapping amplicon.
      const deepest = primer.strand ? primer.end - primer.start - 1 : SLACK;
      if (primer.strand === -strand || inward < -SLACK || inward > deepest) continue;
      // Of alternative primers with one start, the longest: none of its bases can be trusted.
      const cost = Math.abs(inward) - (primer.end - primer.start) / 1000;
      if (cost < least) [best, least] = [primer, cost];
    }
    return best;
  }

  /** The primer that closes the amplicon of `first`, if a read from it ends in one at `position`. */
  closing(first: Primer, position: number, strand: 1 | -1): Primer | undefined {
    return this.#near(first.contig, position).find((primer) => {
      const inward = depthInto(primer, position, strand === 1 ? -1 : 1);
      if (primer === first || primer.strand === strand) return false;
      if (inward < -SLACK || inward >= primer.end - primer.start) return false;
      if (first.amplicon && primer.amplicon) return first.amplicon === primer.amplicon;
      return primer.strand !== undefined || inward <= SLACK;
    });
  }

  /** Whether a read begins at a primer, or just after one, as it does when its primer is already cut off. */
  isAmpliconEnd(contig: string, position: number, strand: 1 | -1): boolean {
    return this.#near(contig, position).some((primer) => {
      const inward = depthInto(primer, position, strand);
      const edge = Math.min(Math.abs(inward), Math.abs(inward - (primer.end - primer.start)));
      return primer.strand !== -strand && edge <= 2;
    });
  }

  #near(contig: string, position: number): Primer[] {
    return this.#bins.get(contig)?.get(binOf(position)) ?? [];
  }
}

function binOf(position: number): number {
  return Math.floor(position / BIN);
}

/** How far a position lies past a primer's 5' end. */
export function depthInto({ start, end }: Primer, position: number, strand: 1 | -1): number {
  return strand === 1 ? position - start - 1 : end - position;
}
