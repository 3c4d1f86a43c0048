import type { GenePlan, SimulatedGene } from "./gene.ts";

export type Inheritance = "AD" | "AR" | "XL";

export interface DemoGenePlan extends GenePlan {
  inheritance: Inheritance;
  /** Set where only missense changes cause the disease, and losing a copy is harmless. */
  missenseOnly?: boolean;
}

export type DemoGene = DemoGenePlan & SimulatedGene;

export const DEMO_CONTIGS = [
  { name: "chr1", length: 260_000 },
  { name: "chr2", length: 230_000 },
  { name: "chr3", length: 200_000 },
  { name: "chr4", length: 170_000 },
  { name: "chrX", length: 140_000 },
];

export const DEMO_GENES: DemoGenePlan[] = [
  { symbol: "MOCK1", contig: "chr1", strand: -1, exons: 7, inheritance: "AD", secondTranscript: true },
  { symbol: "FAUX1", contig: "chr1", strand: 1, exons: 6, inheritance: "AD" },
  { symbol: "SHAM1", contig: "chr1", strand: 1, exons: 5, inheritance: "AD", repeat: "CAG".repeat(8) },
  { symbol: "FICT1", contig: "chr1", strand: -1, exons: 6, inheritance: "AR" },
  { symbol: "FABL1", contig: "chr1", strand: 1, exons: 6, inheritance: "AR", secondTranscript: true },
  { symbol: "IMAG1", contig: "chr1", strand: -1, exons: 5, inheritance: "AD" },
  { symbol: "MOCK2", contig: "chr2", strand: 1, exons: 6, inheritance: "AD", repeat: "GAAAAAAAAAGC" },
  { symbol: "FAUX2", contig: "chr2", strand: -1, exons: 5, inheritance: "AD", missenseOnly: true },
  { symbol: "SHAM2", contig: "chr2", strand: 1, exons: 5, inheritance: "AD" },
  { symbol: "FABL2", contig: "chr2", strand: -1, exons: 4, inheritance: "AR", inside: "SHAM2" },
  { symbol: "FICT2", contig: "chr2", strand: 1, exons: 5, inheritance: "AR", secondTranscript: true },
  { symbol: "IMAG2", contig: "chr2", strand: -1, exons: 4, inheritance: "AD", missenseOnly: true },
  { symbol: "FAUX3", contig: "chr3", strand: 1, exons: 5, inheritance: "AD", secondTranscript: true },
  { symbol: "MOCK3", contig: "chr3", strand: -1, exons: 5, inheritance: "AD", repeat: "ACCCCCCCCAGT" },
  { symbol: "SHAM3", contig: "chr3", strand: -1, exons: 5, inheritance: "AR", repeat: "GAA".repeat(7) },
  { symbol: "FICT3", contig: "chr3", strand: 1, exons: 4, inheritance: "AR" },
  { symbol: "IMAG3", contig: "chr3", strand: 1, exons: 5, inheritance: "AD" },
  { symbol: "FAUX4", contig: "chr4", strand: -1, exons: 4, inheritance: "AD" },
  { symbol: "MOCK4", contig: "chr4", strand: 1, exons: 4, inheritance: "AD", missenseOnly: true },
  { symbol: "FICT4", contig: "chr4", strand: -1, exons: 4, inheritance: "AR" },
  { symbol: "FABL3", contig: "chr4", strand: 1, exons: 5, inheritance: "AD", repeat: "GCT".repeat(7) },
  { symbol: "SHAM4", contig: "chrX", strand: 1, exons: 6, inheritance: "XL" },
  { symbol: "FABL4", contig: "chrX", strand: -1, exons: 4, inheritance: "XL" },
  { symbol: "IMAG4", contig: "chrX", strand: 1, exons: 4, inheritance: "XL" },
];

/** The genes of the demo's tumour panel: one that tumours lose, and one that they alter. */
export const TUMOUR_GENES = ["MOCK1", "FAUX2"];
