import type { TranscriptEffect } from "../../contract/effects.ts";

/** 1-based and inclusive. */
export interface Span {
  start: number;
  end: number;
}

export interface Transcript extends Span {
  /** The accession, with its version where the gene model gives one. */
  id: string;
  gene: string;
  contig: string;
  strand: 1 | -1;
  biotype: string;
  source: TranscriptEffect["source"];
  /** In genome order. */
  exons: Span[];
  /** Genomic, low to high, stop codon included. */
  cdsStart?: number;
  cdsEnd?: number;
  /** How many bases of the first codon lie before the transcript: 0, unless its 5' end is incomplete. */
  missingBases: number;
  /** The gene model says that the CDS does not begin at a start codon. */
  startIncomplete: boolean;
  protein?: string;
  tag?: TranscriptEffect["tag"];
  /** MANE's paired RefSeq accession. */
  refseq?: string;
  /** The genomic position of one base of each selenocysteine codon. */
  selenocysteines?: number[];
  matureMirnas?: Span[];
  caution?: TranscriptEffect["caution"];
}

const TAG_ORDER = { mane_select: 0, mane_plus_clinical: 1, canonical: 2 };

/** Lower is preferred. */
export function tagRank(tag: Transcript["tag"]): number {
  return tag ? TAG_ORDER[tag] : 3;
}

/** Coding bases, stop codon included; 0 for a non-coding transcript. */
export function cdsLength({ exons, cdsStart, cdsEnd }: Transcript): number {
  if (cdsStart === undefined || cdsEnd === undefined) return 0;
  let length = 0;
  for (const exon of exons) {
    length += Math.max(0, Math.min(exon.end, cdsEnd) - Math.max(exon.start, cdsStart) + 1);
  }
  return length;
}

/** The coding part of each exon that has one, in genome order. */
export function codingSpans({ exons, cdsStart, cdsEnd }: Transcript): Span[] {
  if (cdsStart === undefined || cdsEnd === undefined) return [];
  return exons.map(({ start, end }) => ({ start: Math.max(start, cdsStart), end: Math.min(end, cdsEnd) }))
    .filter(({ start, end }) => start <= end);
}

/** The exons that touch a span, as `3` or `3-5`, counted from the transcript's 5' end. */
export function exonRange({ exons, strand }: Transcript, span: Span): string | undefined {
  const numbers = (strand === 1 ? exons : exons.toReversed())
    .flatMap(({ start, end }, index) => start <= span.end && end >= span.start ? [index + 1] : []);
  return numbers.length > 1 ? `${numbers[0]}-${numbers.at(-1)}` : numbers[0]?.toString();
}

export function withoutVersion(accession: string): string {
  return accession.replace(/\.\d+$/, "");
}
