import type { PolyTAllele } from "./poly_t.ts";

/** 5T, and the rarer shorter runs, make CFTR's transcript skip an exon. */
export function hasShortAllele({ alleles }: { alleles: readonly PolyTAllele[] }): boolean {
  return alleles.some(({ t }) => t <= 5);
}
