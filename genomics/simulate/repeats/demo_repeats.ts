import type { SimulatedGene } from "../gene.ts";
import type { Sequences } from "../memory_genome.ts";
import type { Random } from "../random.ts";
import { planMicrosatellites, type PlantedMicrosatellite } from "./microsatellites.ts";
import { type PlantedTract, polyTTract } from "./planted_repeats.ts";

export interface DemoRepeats {
  tract: PlantedTract;
  microsatellites: PlantedMicrosatellite[];
}

const MICROSATELLITES = 32;
const SPACING = 2000;

/** A poly-T tract and microsatellites on the autosomes, well clear of the genes. */
export function planDemoRepeats({ contigs }: Sequences, genes: SimulatedGene[], random: Random): DemoRepeats {
  const free = contigs.filter(({ name }) => name !== "chrX").flatMap(({ name: contig, length }) =>
    Array.from(
      { length: Math.floor(length / SPACING) - 1 },
      (_, index) => ({ contig, start: SPACING * (index + 1) }),
    )
  ).filter(({ contig, start }) =>
    !genes.some((gene) =>
      gene.contig === contig && start > gene.start - SPACING && start < gene.end + SPACING
    )
  );
  const chosen = new Set(random.sample(free, MICROSATELLITES + 1));
  const [first, ...rest] = free.filter((place) => chosen.has(place));
  return {
    tract: polyTTract(first.contig, first.start, 1),
    microsatellites: planMicrosatellites(rest, random),
  };
}
