import { contigRank } from "../../contract/contigs.ts";
import type { Allele } from "../../contract/effects.ts";

const CONTIG_SPAN = 2 ** 28;
/** Sites within about a megabase are inherited together in a population, and within tens of them in a family. */
export const LOCUS = 2 ** 20;
export const REGION = 2 ** 24;

/** One number for a site on chromosomes 1 to 22, and nothing for any other. */
export function placeOf({ contig, position }: Allele): number | undefined {
  const rank = contigRank(contig);
  return rank < 100 && position < CONTIG_SPAN ? rank * CONTIG_SPAN + position : undefined;
}

export function chromosomeAt(place: number): number {
  return Math.floor(place / CONTIG_SPAN);
}

/** How many stretches of `size` hold the places: neighbouring sites are not separate evidence. */
export function spread(places: number[], size: number): number {
  return new Set(places.map((place) => Math.floor(place / size))).size;
}

export function isSnv({ ref, alt }: Allele): boolean {
  return /^[ACGT]$/.test(ref) && /^[ACGT]$/.test(alt);
}
