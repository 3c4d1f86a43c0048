export interface PolyTTables {
  /** A tick is for the genotype that was seen, so it lapses if a re-run gives another. */
  genotypeTicks: { sampleId: number; genotype: string };
}
