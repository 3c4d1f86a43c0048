import type { SimulatedGene } from "../gene.ts";
import type { Sequences } from "../memory_genome.ts";
import { lines } from "./text.ts";
import type { NamedRegion } from "./genome_files.ts";

export interface Cytoband extends NamedRegion {
  stain: string;
}

const HALF_CENTROMERE = 2000;
const STAINS = ["gneg", "gpos50", "gneg", "gpos100", "gneg", "gpos25"];

export function cytobands(genome: Sequences, genes: SimulatedGene[]): Cytoband[] {
  return genome.contigs.flatMap(({ name: contig, length }) => {
    let centre = Math.round(length * 0.3);
    const isInTheWay = (gene: SimulatedGene): boolean =>
      gene.contig === contig && gene.start <= centre + HALF_CENTROMERE && gene.end > centre - HALF_CENTROMERE;
    while (genes.some(isInTheWay)) centre += 500;
    const arm = (letter: string, tip: number, names: number[]): Cytoband[] => {
      const base = centre + Math.sign(tip - centre) * HALF_CENTROMERE;
      const edges = [
        centre,
        base,
        ...names.map((_, i) => Math.round(base + (tip - base) * (i + 1) / names.length)),
      ];
      return [11, ...names].map((name, i) => ({
        contig,
        start: Math.min(edges[i], edges[i + 1]),
        end: Math.max(edges[i], edges[i + 1]),
        name: letter + name,
        stain: i === 0 ? "acen" : STAINS[i - 1],
      }));
    };
    return [...arm("p", 0, [12, 13, 21, 22]).reverse(), ...arm("q", length, [12, 13, 21, 22, 31, 32])];
  });
}

/** As UCSC's cytoBand.txt. */
export function cytobandText(bands: Cytoband[]): string {
  return lines(
    bands.map(({ contig, start, end, name, stain }) => [contig, start, end, name, stain].join("\t")),
  );
}
