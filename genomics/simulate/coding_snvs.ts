import type { Allele } from "../../contract/effects.ts";
import { aminoAcid, BASES, onStrand } from "./dna.ts";
import { codingPositions, type SimulatedGene, spanLength } from "./gene.ts";
import type { Sequences } from "./memory_genome.ts";

export interface CodingSnv {
  allele: Allele;
  kind: "synonymous" | "missense" | "nonsense";
  /** The index of its exon. */
  exon: number;
  /** The number of the amino acid, from 1. */
  residue: number;
  /** 0 to 2. */
  inCodon: number;
  refCodon: string;
  altCodon: string;
  /** In the stretch of the protein where pathogenic missense changes cluster. */
  inHotspot: boolean;
  /** Within three bases of the end of an exon, where it may also change splicing. */
  atEdge: boolean;
}

const HOTSPOT_RESIDUES = 14;

/** Every single-base change between the start and stop codons of a gene's first transcript. */
export function codingSnvs(gene: SimulatedGene, genome: Sequences): CodingSnv[] {
  const { cds } = gene.transcripts[0];
  const positions = codingPositions(gene);
  const frame = cds.map((part) => onStrand(genome.bases(gene.contig, part.start, part.end), gene.strand))
    .join("");
  const hotspot = hotspotStart(gene);
  const snvs: CodingSnv[] = [];
  for (let i = 3; i < frame.length - 3; i++) {
    const position = positions[i];
    const exon = cds.findIndex((part) => part.start <= position && position <= part.end);
    const inCodon = i % 3;
    const residue = (i - inCodon) / 3 + 1;
    const refCodon = frame.slice(i - inCodon, i - inCodon + 3);
    for (const base of BASES.filter((other) => other !== frame[i])) {
      const altCodon = refCodon.slice(0, inCodon) + base + refCodon.slice(inCodon + 1);
      const changed = aminoAcid(altCodon);
      snvs.push({
        allele: {
          contig: gene.contig,
          position,
          ref: onStrand(frame[i], gene.strand),
          alt: onStrand(base, gene.strand),
        },
        kind: changed === "*" ? "nonsense" : changed === aminoAcid(refCodon) ? "synonymous" : "missense",
        exon,
        residue,
        inCodon,
        refCodon,
        altCodon,
        inHotspot: residue >= hotspot && residue < hotspot + HOTSPOT_RESIDUES,
        atEdge: position - cds[exon].start < 3 || cds[exon].end - position < 3,
      });
    }
  }
  return snvs;
}

/** Ten codons into the last exon but one. */
function hotspotStart(gene: SimulatedGene): number {
  const before = gene.transcripts[0].cds.slice(0, -2).reduce((sum, part) => sum + spanLength(part), 0);
  return Math.ceil(before / 3) + 10;
}

/** Whether a stop here is far from both the start codon and the last junction, so that the transcript decays. */
export function triggersDecay(snv: CodingSnv, gene: SimulatedGene): boolean {
  return snv.residue > 50 && snv.exon < gene.exons - 2;
}
