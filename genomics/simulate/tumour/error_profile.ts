import type { Random } from "../random.ts";

export interface ErrorLevels {
  /** The mean chance that the sequencer misreads a base. */
  errorRate: number;
  /** The mean chance that a C was deaminated before PCR, and so reads T in both mates. */
  damageRate: number;
}

/** The errors at one position of the genome. */
export interface SiteErrors {
  /** On the forward and on the reverse strand. */
  misread: [number, number];
  /** On each strand, the wrong base that half of the errors give, as a step from the right one. */
  favourite: [number, number];
  /** Before the site's base and context are known. */
  damage: number;
}

/** One site in a hundred is misread about five times as often as the mean, and one in a thousand nine times. */
const ERROR_SPREAD = 0.8;
const DAMAGE_SPREAD = 0.5;

/** Draws a site's errors. They depend on the seed and the place alone, so overlapping amplicons share them. */
export function siteErrors(
  contig: string,
  position: number,
  levels: ErrorLevels,
  random: Random,
): SiteErrors {
  const own = random.fork(`${contig}:${position}`);
  const around = (mean: number, spread: number): number =>
    mean * Math.exp(own.normal(-(spread ** 2) / 2, spread));
  return {
    misread: [around(levels.errorRate, ERROR_SPREAD), around(levels.errorRate, ERROR_SPREAD)],
    favourite: [own.int(1, 3), own.int(1, 3)],
    damage: around(levels.damageRate, DAMAGE_SPREAD),
  };
}
