import { reverseComplement } from "../genome/sequence.ts";

export interface Primer {
  name: string;
  /** For each position, the bases that may stand there. */
  pattern: string[];
}

const IUPAC: Record<string, string> = {
  R: "AG",
  Y: "CT",
  S: "CG",
  W: "AT",
  K: "GT",
  M: "AC",
  B: "CGT",
  D: "AGT",
  H: "ACT",
  V: "ACG",
  N: "ACGTN",
};

/** Primers of one site are given by what they share, so that all reads are cut at the same base. */
const PRIMERS: Primer[] = Object.entries({
  "27F": "AGRGTTYGATYMTGGCTCAG",
  "341F": "CCTACGGGNBGCWSCAG",
  "515F": "CAGCMGCCGCGGTAA",
  "785F": "GGATTAGATACCCBDG",
  "926F": "AAACTYAAAKGAATTGRCGG",
  "338R": "GCTGCCTCCCGTAGGAGT",
  "519R/534R": "ATTACCGCGGCKGCTG",
  "805R/806R": "GACTACNVGGGTWTCTAAT",
  "907R/926R": "CCGYCAATTYMTTTRAGTTT",
  "1193R": "ACGTCATCCCCACCTTCC",
  "1392R": "ACGGGCGGTGWGTRC",
  "1492R": "GGYTACCTTGTTAYGACTT",
}).map(([name, bases]) => ({ name, pattern: [...bases].map((base) => IUPAC[base] ?? base) }));

/** Room for a spacer or an inline barcode before the primer. */
const MAX_OFFSET = 24;
const END_LENGTH = MAX_OFFSET + Math.max(...PRIMERS.map(({ pattern }) => pattern.length));
const BASES_PER_MISMATCH = 8;
const MIN_SHARE = 0.1;

export interface PrimerSet {
  start: Primer[];
  end: Primer[];
}

/** The common 16S primers that these reads start and end with. */
export function detectPrimers(reads: string[]): PrimerSet {
  const seenIn = (ends: string[]): Primer[] =>
    PRIMERS.filter((primer) =>
      ends.filter((end) => cutAfter(end, [primer]) > 0).length > MIN_SHARE * ends.length
    );
  return { start: seenIn(reads), end: seenIn(reads.map(farEnd)) };
}

/** The stretch of a read between its primers. */
export function betweenPrimers(bases: string, { start, end }: PrimerSet): { from: number; to: number } {
  return {
    from: cutAfter(bases, start),
    to: bases.length - (end.length > 0 ? cutAfter(farEnd(bases), end) : 0),
  };
}

function farEnd(bases: string): string {
  return reverseComplement(bases.slice(-END_LENGTH));
}

function cutAfter(bases: string, primers: Primer[]): number {
  for (const { pattern } of primers) {
    const allowed = Math.floor(pattern.length / BASES_PER_MISMATCH);
    for (let offset = 0; offset <= Math.min(MAX_OFFSET, bases.length - pattern.length); offset++) {
      let mismatches = 0;
      for (let at = 0; at < pattern.length && mismatches <= allowed; at++) {
        if (!pattern[at].includes(bases[offset + at])) mismatches++;
      }
      if (mismatches <= allowed) return offset + pattern.length;
    }
  }
  return 0;
}
