import type { Support } from "../pipeline/calling/call.ts";
import type { Candidate } from "../pipeline/calling/candidate.ts";

/** Fragments read by one mate, and by both. Errors of the sequencer hardly survive the second. */
export type ByMates = [one: number, both: number];

/** The counts of one substitution at one position. */
export interface Site {
  /** Such as `C>T`; in a CpG, `CpG C>T`. */
  change: string;
  alt: ByMates;
  depth: ByMates;
}

export function isDeamination({ change }: Site): boolean {
  return change.endsWith("C>T") || change.endsWith("G>A");
}

/** What one sample's reads say of an allele, before any judgement. */
export interface Observation {
  candidate: Candidate;
  support: Support;
  /** Only of an SNV. */
  snv?: {
    site: Site;
    /** All three substitutions at its position. */
    position: Site[];
    /** Phred-scaled, where a long homopolymer lies beside it. */
    homopolymerRate?: number;
    /** Means over the reads with the allele, and over the rest. */
    quality: [alt: number, rest: number];
    nearEnd: [alt: number, rest: number];
    differences: [alt: number, rest: number];
  };
}
