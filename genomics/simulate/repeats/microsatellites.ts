import type { CarriedVariant } from "../haplotype.ts";
import type { Random } from "../random.ts";
import { carrying, type PlantedRepeat } from "./planted_repeats.ts";

export interface PlantedMicrosatellite extends PlantedRepeat {
  unit: string;
  /** The chance that a person's copy has another length than the reference's. */
  polymorphism: number;
}

/** For each site, the units on a cell's two copies. */
export type RepeatGenotypes = number[][];

/** Three in four are runs of A or T, most of which hardly vary between people. The rest are variable CA repeats. */
export function planMicrosatellites(
  places: { contig: string; start: number }[],
  random: Random,
): PlantedMicrosatellite[] {
  return places.map((place, index) => {
    const isRun = index % 4 !== 3;
    const unit = isRun ? random.pick("AT") : "CA";
    return {
      ...place,
      unit,
      bases: unit.repeat(isRun ? random.int(11, 25) : random.int(9, 16)),
      before: "G",
      after: "G",
      polymorphism: !isRun ? 0.4 : random.chance(0.1) ? 0.2 : 0.005,
    };
  });
}

export function inheritedLengths(sites: PlantedMicrosatellite[], random: Random): RepeatGenotypes {
  return sites.map(({ bases, unit, polymorphism }) =>
    [0, 1].map(() =>
      bases.length / unit.length + (random.chance(polymorphism) ? random.pick([-3, -2, -1, 1, 2]) : 0)
    )
  );
}

/**
 * A tumour's lengths. Without mismatch repair about half of the copies shorten, long runs by most. Any tumour
 * has a rare slip, and loses one allele at a fifth of its sites.
 */
export function tumourLengths(
  inherited: RepeatGenotypes,
  unstable: boolean,
  random: Random,
): RepeatGenotypes {
  return inherited.map((copies) =>
    (random.chance(0.2) ? [copies[0], copies[0]] : copies).map((units) =>
      random.chance(unstable ? 0.5 : 0.005) ? units - random.int(1, Math.ceil(units / 3)) : units
    )
  );
}

export function carryingLengths(
  sites: PlantedMicrosatellite[],
  genotypes: RepeatGenotypes,
): CarriedVariant[] {
  return sites.flatMap((site, index) =>
    carrying(site, genotypes[index].map((units) => site.unit.repeat(units)))
  );
}
