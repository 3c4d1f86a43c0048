import { BASES } from "../dna.ts";
import { Random } from "../random.ts";

/** Real names, so that the indices have something to count. Their sequences are made up. */
const LINEAGES = [
  "Bacteroidota;Bacteroidia;Bacteroidales;Bacteroidaceae;Bacteroides",
  "Bacteroidota;Bacteroidia;Bacteroidales;Prevotellaceae;Prevotella",
  "Bacteroidota;Bacteroidia;Bacteroidales;Rikenellaceae;Alistipes",
  "Bacteroidota;Bacteroidia;Bacteroidales;Tannerellaceae;Parabacteroides",
  "Bacillota;Clostridia;Eubacteriales;Oscillospiraceae;Ruminococcus",
  "Bacillota;Clostridia;Eubacteriales;Oscillospiraceae;Faecalibacterium",
  "Bacillota;Clostridia;Lachnospirales;Lachnospiraceae;Blautia",
  "Bacillota;Clostridia;Lachnospirales;Lachnospiraceae;Roseburia",
  "Bacillota;Clostridia;Lachnospirales;Lachnospiraceae;Dorea",
  "Bacillota;Bacilli;Lactobacillales;Streptococcaceae;Streptococcus",
  "Bacillota;Bacilli;Lactobacillales;Enterococcaceae;Enterococcus",
  "Bacillota;Negativicutes;Veillonellales;Veillonellaceae;Dialister",
  "Actinomycetota;Actinomycetes;Bifidobacteriales;Bifidobacteriaceae;Bifidobacterium",
  "Actinomycetota;Coriobacteriia;Coriobacteriales;Coriobacteriaceae;Collinsella",
  "Pseudomonadota;Gammaproteobacteria;Enterobacterales;Enterobacteriaceae;Escherichia",
  "Pseudomonadota;Betaproteobacteria;Burkholderiales;Sutterellaceae;Sutterella",
  "Verrucomicrobiota;Verrucomicrobiia;Verrucomicrobiales;Akkermansiaceae;Akkermansia",
  "Cyanobacteriota;Cyanophyceae;Chloroplast",
].map((lineage) => ["Bacteria", ...lineage.split(";")]);

const V4_LENGTH = 253;
const STRAINS_PER_GENUS = 3;
const CHANGES = { perRank: 8, perStrain: 5 };

export interface Strain {
  /** From the domain down. */
  lineage: string[];
  /** What lies between the primers. */
  bases: string;
}

/** A tree of sequences in which each rank adds its own changes, so that relatives are alike. */
export function simulateStrains(seed: number | string): Strain[] {
  const random = new Random(seed).fork("16S");
  const root = random.bases(V4_LENGTH, 0.55);
  return LINEAGES.flatMap((lineage) => {
    const genus = lineage.reduce((bases, name) => mutate(bases, CHANGES.perRank, random.fork(name)), root);
    return Array.from({ length: STRAINS_PER_GENUS }, (_, index) => ({
      lineage,
      bases: mutate(genus, CHANGES.perStrain, random.fork(`${lineage.at(-1)} ${index}`)),
    }));
  });
}

/** As DADA2's training sets are written. */
export function taxonomyFasta(strains: Strain[]): string {
  return strains.map(({ lineage, bases }) => `>${lineage.join(";")};\n${bases}\n`).join("");
}

function mutate(sequence: string, changes: number, random: Random): string {
  const bases = [...sequence];
  for (const at of random.sample([...bases.keys()], changes)) {
    bases[at] = random.pick(BASES.filter((base) => base !== bases[at]));
  }
  return bases.join("");
}
