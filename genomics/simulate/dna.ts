import { reverseComplement } from "../genome/sequence.ts";

// The simulator keeps its own genetic code, so that tests of the annotator compare two implementations.
const AMINO_ACIDS = "FFLLSSSSYY**CC*WLLLLPPPPHHQQRRRRIIIMTTTTNNKKSSRRVVVVAAAADDEEGGGG";
const ORDER = "TCAG";

export const BASES = ["A", "C", "G", "T"] as const;

/** One letter; `*` for a stop. */
export function aminoAcid(codon: string): string {
  return AMINO_ACIDS[16 * ORDER.indexOf(codon[0]) + 4 * ORDER.indexOf(codon[1]) + ORDER.indexOf(codon[2])];
}

/** Bases as they read on a strand: unchanged on the forward one, else the reverse complement. */
export function onStrand(bases: string, strand: 1 | -1): string {
  return strand === 1 ? bases : reverseComplement(bases);
}
