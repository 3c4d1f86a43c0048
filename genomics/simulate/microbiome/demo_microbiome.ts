import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { type InputFile, inputFile } from "../../formats/input_file.ts";
import { Random } from "../random.ts";
import { type AmpliconOptions, simulateAmplicons } from "./amplicon_reads.ts";
import { simulateStrains, taxonomyFasta } from "./taxonomy.ts";

export interface DemoStool extends Pick<AmpliconOptions, "pairs" | "noise"> {
  name: string;
  description: string;
  /** The percentages of its leading genera. The others share what is left. */
  leading: Record<string, number>;
}

export const DEMO_STOOLS: DemoStool[] = [
  {
    name: "GUT-01",
    description: "Stool; mixed diet.",
    pairs: 3400,
    leading: { Bacteroides: 38, Faecalibacterium: 14, Prevotella: 0 },
  },
  {
    name: "GUT-02",
    description: "Stool; diet rich in fibre.",
    pairs: 3100,
    leading: { Prevotella: 44, Roseburia: 10, Bacteroides: 4 },
  },
  {
    name: "GUT-03",
    description: "Stool; mixed diet.",
    pairs: 3600,
    leading: { Ruminococcus: 22, Blautia: 16, Akkermansia: 9, Bacteroides: 7, Prevotella: 1 },
  },
  {
    name: "GUT-04",
    description: "Stool; a week after antibiotics, little DNA.",
    pairs: 1300,
    noise: 1.5,
    leading: { Escherichia: 52, Enterococcus: 33, Streptococcus: 9, Bacteroides: 3 },
  },
];

/** Writes the synthetic taxonomy into `dir`, for `buildReference`. */
export async function writeDemoTaxonomy(dir: string, seed: number | string): Promise<InputFile> {
  const path = join(dir, "synthetic_16s.fa");
  await mkdir(dir, { recursive: true });
  await Deno.writeTextFile(path, taxonomyFasta(simulateStrains(seed)));
  return inputFile(path);
}

/** The strains of a sample, with weights that add up to 100. */
export function stoolCommunity(
  { name, leading }: DemoStool,
  seed: number | string,
): { genus: string; bases: string; weight: number }[] {
  const random = new Random(seed).fork(name);
  const strains = simulateStrains(seed)
    .map(({ lineage, bases }) => ({ genus: lineage.at(-1)!, bases, weight: random.logBetween(1, 12) }));
  const rest = 100 - Object.values(leading).reduce((sum, percent) => sum + percent, 0);
  return [...Map.groupBy(strains, ({ genus }) => genus in leading ? genus : "")].flatMap(([genus, group]) => {
    const scale = (leading[genus] ?? rest) / group.reduce((sum, { weight }) => sum + weight, 0);
    return group.map((strain) => ({ ...strain, weight: strain.weight * scale }));
  });
}

/** Writes a sample's R1 and R2 into `dir`. The seed must be the taxonomy's. */
export async function writeStoolReads(
  stool: DemoStool,
  dir: string,
  seed: number | string,
): Promise<InputFile[]> {
  const { name, pairs, noise } = stool;
  const [r1, r2] = [1, 2].map((read) => join(dir, `${name}_R${read}.fastq.gz`));
  await mkdir(dir, { recursive: true });
  const random = new Random(seed).fork(`${name}/reads`);
  await simulateAmplicons({ community: stoolCommunity(stool, seed), pairs, noise, r1, r2, random });
  return [inputFile(r1), inputFile(r2)];
}
