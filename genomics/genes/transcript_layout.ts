import type { Span, Transcript } from "./transcript.ts";

/**
 * A transcript's exons along its own strand. Positions here are "stranded": the genomic position times the
 * strand, so that they rise from 5' to 3' on both strands and each rule is written once.
 */
export class TranscriptLayout {
  /** Stranded, 5' to 3'. */
  readonly exons: Span[];
  readonly start: number;
  readonly end: number;
  /** The spliced length. */
  readonly length: number;
  /** The CDS with its stop codon: stranded, and as cDNA positions. */
  readonly coding?: Span & { cdnaStart: number; cdnaEnd: number };
  readonly #basesBefore: number[] = [];

  constructor(readonly transcript: Transcript) {
    const { strand, exons, cdsStart, cdsEnd } = transcript;
    this.exons = strand === 1 ? exons : exons.map((exon) => stranded(exon, strand)).reverse();
    this.start = this.exons[0].start;
    this.end = this.exons.at(-1)!.end;
    this.length = 0;
    for (const exon of this.exons) {
      this.#basesBefore.push(this.length);
      this.length += exon.end - exon.start + 1;
    }
    if (cdsStart !== undefined && cdsEnd !== undefined) {
      const { start, end } = stranded({ start: cdsStart, end: cdsEnd }, strand);
      this.coding = { start, end, cdnaStart: this.cdnaPosition(start)!, cdnaEnd: this.cdnaPosition(end)! };
    }
  }

  /** The index of the first exon that ends at or after a position; the number of exons if none does. */
  exonFrom(position: number): number {
    let low = 0;
    for (let high = this.exons.length; low < high;) {
      const middle = (low + high) >> 1;
      if (this.exons[middle].end < position) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Nothing for a position outside the exons. */
  cdnaPosition(position: number): number | undefined {
    const index = this.exonFrom(position);
    if (index === this.exons.length || position < this.exons[index].start) return undefined;
    return this.#basesBefore[index] + position - this.exons[index].start + 1;
  }

  /** Counts from the first base of the first codon, even where the transcript lacks that base. */
  cdsPosition(cdna: number | undefined): number | undefined {
    const { coding } = this;
    if (!coding || cdna === undefined || cdna < coding.cdnaStart || cdna > coding.cdnaEnd) return undefined;
    return cdna - coding.cdnaStart + 1 + this.transcript.missingBases;
  }
}

const layouts = new WeakMap<Transcript, TranscriptLayout>();

/** Kept for as long as the transcript is. */
export function layoutOf(transcript: Transcript): TranscriptLayout {
  let layout = layouts.get(transcript);
  if (!layout) layouts.set(transcript, layout = new TranscriptLayout(transcript));
  return layout;
}

export function stranded(span: Span, strand: 1 | -1): Span {
  return strand === 1 ? span : { start: -span.end, end: -span.start };
}

/** The codon that holds a CDS position. */
export function residueNumber(cdsPosition: number): number {
  return Math.ceil(cdsPosition / 3);
}
