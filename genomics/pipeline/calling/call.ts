import type { Candidate } from "./candidate.ts";

/** What the reads say of one allele. Overlapping mates are one fragment, and count once. */
export interface Support {
  ref: number;
  alt: number;
  /** Fragments with a third allele. */
  other: number;
  /** Reads on the forward and on the reverse strand. */
  altStrands: [number, number];
  restStrands: [number, number];
  /** Summed over the ALT reads. */
  baseQuality: number;
  /** ALT reads that the aligner clipped or split at the allele. */
  splitReads: number;
}

export interface Genotype {
  copies: 0 | 1 | 2;
  /** Phred-scaled: that the sample lacks the allele. */
  quality: number;
  genotypeQuality?: number;
  /** Heterozygous calls with one `set` and one `side` lie on the same chromosome. */
  phase?: { set: number; side: 0 | 1 };
}

export interface Call extends Genotype {
  candidate: Candidate;
  support: Support;
}

export function noSupport(): Support {
  return { ref: 0, alt: 0, other: 0, altStrands: [0, 0], restStrands: [0, 0], baseQuality: 0, splitReads: 0 };
}

export function depthOf({ ref, alt, other }: Support): number {
  return ref + alt + other;
}

export function meanBaseQuality({ baseQuality, altStrands }: Support): number {
  return baseQuality / (altStrands[0] + altStrands[1]);
}
