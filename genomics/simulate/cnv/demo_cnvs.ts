import type { NamedRegion } from "../files/genome_files.ts";

export interface PlantedCnv {
  /** The names of its targets. */
  targets: string[];
  copies: number;
}

/** By sample: a whole-gene duplication, and a deletion of three exons of a haploinsufficient gene. */
export const DEMO_CNVS: Record<string, PlantedCnv | undefined> = {
  "DEMO-03": { targets: exons("FICT3", 1, 4), copies: 3 },
  "DEMO-05": { targets: exons("MOCK2", 2, 4), copies: 1 },
};

function exons(gene: string, first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, index) => `${gene}_ex${first + index}`);
}

/** The copies of a target that a planted CNV leaves, or nothing outside one. */
export function plantedCopies(sampleName: string, { name }: NamedRegion): number | undefined {
  const cnv = DEMO_CNVS[sampleName];
  return cnv?.targets.includes(name) ? cnv.copies : undefined;
}
