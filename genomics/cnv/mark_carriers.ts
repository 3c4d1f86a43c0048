import { median } from "../numbers/median.ts";
import type { Member } from "./compare.ts";
import type { Noise } from "./noise.ts";

/** Read ratios and how common each is where samples differ. Half in most is likelier than double in the rest. */
const LEVELS = [[1, 0.87], [0.5, 0.07], [1.5, 0.03], [0.02, 0.02], [2, 0.003]];
const OTHER_LEVEL = 0.001;
const UNREMARKABLE_Z = 3;
const NEARLY_NONE = 0.1;

/**
 * A first guess, target by target, at who has a CNV. Without it a CNV that several samples share
 * would pull their references down with it and hide.
 */
export function markCarriers(members: Member[], noises: Noise[], anchors: number[]): void {
  const ratesAt = (bin: number): number[] =>
    members.filter(({ exposure }) => exposure[bin] > 0).map(({ counts, exposure }) =>
      counts[bin] / exposure[bin]
    );
  const typical = median(anchors.map((bin) => median(ratesAt(bin))));

  for (let bin = 0; bin < members[0].counts.length; bin++) {
    const rates = ratesAt(bin).sort((a, b) => a - b);
    if (rates.length < 2) continue;
    const spread = (i: number, mean: number, level = 1): number =>
      1 + noises[i].clumping * mean + (level < NEARLY_NONE ? 1 : noises[i].variance) * mean ** 2;
    const middle = median(rates);
    const isPlain = members.every(({ counts, exposure }, i) => {
      const mean = middle * exposure[bin];
      return (counts[bin] - mean) ** 2 < UNREMARKABLE_Z ** 2 * spread(i, mean);
    });
    if (isPlain) continue;

    /** For each sample, the chance of its count at the normal level, and at any. */
    const chances = (rate: number): { normal: number; any: number }[] =>
      members.map(({ counts, exposure }, i) => {
        if (exposure[bin] === 0) return { normal: 1, any: 1 };
        const each = LEVELS.map(([level, prior]) => {
          const mean = rate * exposure[bin] * level;
          const variance = spread(i, mean, level);
          return prior * Math.exp(-((counts[bin] - mean) ** 2) / (2 * variance)) /
            Math.sqrt(2 * Math.PI * variance);
        });
        return { normal: each[0], any: each.reduce((a, b) => a + b, OTHER_LEVEL / (counts[bin] + 1)) };
      });
    // No reads cannot be the normal state of a target that two samples cover well.
    const floor = NEARLY_NONE * Math.min(typical, rates.at(-2)!);
    const quantiles = [0.25, 0.75, 1].map((share) => rates[Math.round(share * (rates.length - 1))]);
    const [best] = [middle, ...quantiles].filter((rate) => rate >= floor).map(chances)
      .map((fits) => ({ fits, score: fits.reduce((sum, { any }) => sum + Math.log(any), 0) }))
      .sort((a, b) => b.score - a.score);
    best.fits.forEach(({ normal, any }, i) => members[i].changed[bin] = Number(normal < 0.1 * any));
  }
}
