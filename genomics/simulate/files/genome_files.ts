import type { Span } from "../../genes/transcript.ts";
import { type SimulatedGene, type SimulatedTranscript, spanLength } from "../gene.ts";
import type { Sequences } from "../memory_genome.ts";
import { lines } from "./text.ts";

/** 0-based and half-open, as in BED. */
export interface NamedRegion {
  contig: string;
  start: number;
  end: number;
  name: string;
}

export function fastaText(genome: Sequences): string {
  return lines(genome.contigs.flatMap(({ name, length }) => [
    `>${name} synthetic`,
    ...genome.bases(name, 1, length).match(/.{1,60}/g) ?? [],
  ]));
}

/** The coding part of each exon, named GENE_exN, in genome order. */
export function codingTargets(genes: SimulatedGene[], genome: Sequences): NamedRegion[] {
  const targets = genes.flatMap(({ symbol, contig, transcripts }) =>
    transcripts[0].cds.map(({ start, end }, index) => ({
      contig,
      start: start - 1,
      end,
      name: `${symbol}_ex${index + 1}`,
    }))
  );
  return genome.contigs.flatMap(({ name }) =>
    targets.filter(({ contig }) => contig === name).sort((a, b) => a.start - b.start)
  );
}

export function bedText(regions: NamedRegion[]): string {
  return lines(regions.map(({ contig, start, end, name }) => [contig, start, end, name].join("\t")));
}

/** In Ensembl's dialect. */
export function gff3Text(genes: SimulatedGene[], genome: Sequences): string {
  return lines([
    "##gff-version 3",
    ...genome.contigs.map(({ name, length }) => `##sequence-region ${name} 1 ${length}`),
    ...genes.flatMap((gene) => [
      feature(
        gene,
        "gene",
        gene,
        `ID=gene:${gene.id};Name=${gene.symbol};biotype=protein_coding;description=synthetic gene;gene_id=${gene.id};version=1`,
      ),
      ...gene.transcripts.flatMap((transcript, rank) => transcriptFeatures(gene, transcript, rank)),
      "###",
    ]),
  ]);
}

function transcriptFeatures(gene: SimulatedGene, transcript: SimulatedTranscript, rank: number): string[] {
  const { id, proteinId, exons, cds } = transcript;
  const tags = rank === 0 ? "basic,Ensembl_canonical,MANE_Select" : "basic";
  const parent = `Parent=transcript:${id}`;
  const [below, above] = gene.strand === 1 ? ["five", "three"] : ["three", "five"];
  let coded = 0;
  const parts = exons.map((exon, index) => {
    const part = cds[index];
    const phase = (3 - coded % 3) % 3;
    coded += spanLength(part);
    return [
      feature(gene, "exon", exon, `${parent};rank=${index + 1}`),
      ...exon.start < part.start
        ? [feature(gene, `${below}_prime_UTR`, { ...exon, end: part.start - 1 }, parent)]
        : [],
      feature(gene, "CDS", part, `ID=CDS:${proteinId};${parent};protein_id=${proteinId};version=1`, phase),
      ...exon.end > part.end
        ? [feature(gene, `${above}_prime_UTR`, { ...exon, start: part.end + 1 }, parent)]
        : [],
    ];
  });
  return [
    feature(
      gene,
      "mRNA",
      gene,
      `ID=transcript:${id};Parent=gene:${gene.id};Name=${gene.symbol}-${
        201 + rank
      };biotype=protein_coding;tag=${tags};transcript_id=${id};version=1`,
    ),
    ...(gene.strand === 1 ? parts : parts.reverse()).flat(),
  ];
}

function feature(gene: SimulatedGene, type: string, span: Span, attributes: string, phase?: number): string {
  const strand = gene.strand === 1 ? "+" : "-";
  return [gene.contig, "synthetic", type, span.start, span.end, ".", strand, phase ?? ".", attributes].join(
    "\t",
  );
}
