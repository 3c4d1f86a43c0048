import { median } from "../numbers/median.ts";
import { mismatch } from "./compare.ts";
import type { CountMatrix } from "./count_matrix.ts";
import type { Library } from "./normalise.ts";
import type { Chromosome } from "./sex_chromosomes.ts";

/** Below this median count a sample's depth cannot even be scaled. */
export const MIN_MEDIAN_READS = 10;
export const MIN_ANCHORS = 10;
/** An outlier's scatter is above the first, and above the second times that of the project's typical sample. */
const OUTLIER = { scatter: 0.2, times: 2.5 };

/** The targets on which depths are compared: covered, and autosomal unless the panel is nearly all X. */
export function findAnchors({ samples }: CountMatrix, chromosomes: Chromosome[]): number[] {
  const covered = (kind: Chromosome): number[] =>
    [...chromosomes.keys()].filter((bin) =>
      chromosomes[bin] === kind && median(samples.map(({ counts }) => counts[bin])) >= MIN_MEDIAN_READS
    );
  const autosomal = covered("autosome");
  return autosomal.length >= MIN_ANCHORS ? autosomal : covered("X");
}

export interface Match {
  /** The other samples, the best match first. */
  ranked: number[];
  /** The standard deviation of its log ratios to the second best, beyond that of counting. */
  scatter: number;
  isOutlier: boolean;
}

export function matchSamples(libraries: Library[], bins: number[]): Match[] {
  const lower = libraries.map((a, i) => libraries.slice(0, i).map((b) => mismatch(a, b, bins)));
  const matches = libraries.map((_, i) => {
    const distance = (other: number): number => lower[Math.max(i, other)][Math.min(i, other)];
    const ranked = [...libraries.keys()].filter((other) => other !== i).sort((a, b) =>
      distance(a) - distance(b)
    );
    return { ranked, scatter: Math.sqrt(distance(ranked[1])) };
  });
  const limit = Math.max(OUTLIER.scatter, OUTLIER.times * median(matches.map(({ scatter }) => scatter)));
  return matches.map((match) => ({ ...match, isOutlier: match.scatter > limit }));
}
