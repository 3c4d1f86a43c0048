import type { CnvGene } from "../../contract/cnv.ts";
import type { GeneModel } from "../genes/gene_model.ts";
import { cdsLength, codingSpans, exonRange, type Span, type Transcript } from "../genes/transcript.ts";

export interface TouchedGene extends Omit<CnvGene, "omimMorbid"> {
  /** Absent for a non-coding gene. */
  coding?: {
    /** Coding bases inside the span, and in all. */
    inside: number;
    total: number;
    hasFirstExon: boolean;
    hasLastExon: boolean;
    onlyLastExon: boolean;
    /** Each coding exon is wholly inside or wholly outside, so the reading frame can be told. */
    wholeExons: boolean;
  };
}

/** In genome order, each gene on the first of its transcripts that has an exon in the span. */
export function touchedGenes(genes: GeneModel, contig: string, span: Span): TouchedGene[] {
  const hits = ({ start, end }: Span): boolean => start <= span.end && end >= span.start;
  return [...Map.groupBy(genes.overlapping(contig, span.start, span.end), ({ gene }) => gene).values()]
    .map((transcripts) => transcripts.find(({ exons }) => exons.some(hits)) ?? transcripts[0])
    .sort((a, b) => a.start - b.start)
    .map((transcript) => {
      const coding = codingPart(transcript, span);
      return {
        gene: transcript.gene,
        transcript: transcript.id,
        exons: exonRange(transcript, span) ?? null,
        exonCount: transcript.exons.length,
        whole: coding
          ? coding.inside === coding.total
          : span.start <= transcript.start && span.end >= transcript.end,
        coding,
      };
    });
}

function codingPart(transcript: Transcript, span: Span): TouchedGene["coding"] {
  if (transcript.cdsStart === undefined) return undefined;
  const parts = transcript.strand === 1 ? codingSpans(transcript) : codingSpans(transcript).reverse();
  const inside = parts.map(({ start, end }) =>
    Math.max(0, Math.min(end, span.end) - Math.max(start, span.start) + 1)
  );
  return {
    inside: inside.reduce((a, b) => a + b, 0),
    total: cdsLength(transcript),
    hasFirstExon: inside[0] > 0,
    hasLastExon: inside.at(-1)! > 0,
    onlyLastExon: inside.findIndex((bases) => bases > 0) === parts.length - 1,
    wholeExons: parts.every(({ start, end }, i) => inside[i] === 0 || inside[i] === end - start + 1),
  };
}
