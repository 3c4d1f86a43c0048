import type { Span } from "../genes/transcript.ts";

export interface GenePlan {
  symbol: string;
  contig: string;
  strand: 1 | -1;
  /** At least 4, all coding. */
  exons: number;
  /** Adds a transcript that skips exon 3, in frame. */
  secondTranscript?: boolean;
  /** Whole codons to put in the middle of exon 2: a homopolymer or a tandem repeat. */
  repeat?: string;
  /** The gene in whose first intron this one lies. It must come earlier in the list. */
  inside?: string;
}

export interface SimulatedTranscript {
  id: string;
  proteinId: string;
  /** Both in the transcript's order, one part of `cds` to each exon. The stop codon is part of it. */
  exons: Span[];
  cds: Span[];
}

export interface SimulatedGene extends GenePlan, Span {
  id: string;
  /** In place of an NCBI gene id, far above the real ones. */
  number: number;
  /** The first is the MANE Select one. */
  transcripts: SimulatedTranscript[];
}

export function spanLength({ start, end }: Span): number {
  return end - start + 1;
}

/** The genomic position of each coding base of the first transcript, from the start codon on. */
export function codingPositions(gene: SimulatedGene): number[] {
  return gene.transcripts[0].cds.flatMap((part) =>
    Array.from({ length: spanLength(part) }, (_, i) => gene.strand === 1 ? part.start + i : part.end - i)
  );
}
