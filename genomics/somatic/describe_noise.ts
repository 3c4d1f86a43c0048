import type { SomaticNoise } from "../../contract/metrics.ts";
import type { ErrorModel } from "./error_model.ts";
import { PASSING_QUALITY } from "./judge.ts";
import { isDeamination, type Site } from "./observation.ts";
import { type Noise, surprise } from "./surprise.ts";

const SAMPLED_SITES = 200;

/** Sums up the model over the positions that it was learnt from. Nothing, if none was read. */
export function describeNoise(
  model: ErrorModel,
  background: Site[][],
  minVaf: number,
): SomaticNoise | undefined {
  if (background.length === 0) return undefined;
  const sites = background.flatMap((position) =>
    position.map((site) => ({
      site,
      depth: site.depth[0] + site.depth[1],
      noise: model.noise(site, position),
    }))
  );
  const rate = (among: typeof sites): number =>
    among.reduce((sum, { noise }) => sum + noise.expected, 0) /
    (among.reduce((sum, { depth }) => sum + depth, 0) || 1);
  // No multiple of three, which would pick the same substitution of every position.
  const step = 3 * Math.floor(background.length / SAMPLED_SITES) + 1;
  const limits = sites.filter((_, index) => index % step === 0)
    .map(({ depth, noise }) => detectionLimit(depth, noise, minVaf)).sort((a, b) => a - b);
  const round = (value: number): number => Number(Math.min(1, value).toPrecision(2));
  return {
    errorRate: round(3 * rate(sites)),
    damageRate: round(rate(sites.filter(({ site }) => isDeamination(site)))),
    detectionLimit: round(limits[limits.length >> 1]),
  };
}

function detectionLimit(depth: number, noise: Noise, minVaf: number): number {
  let needed = Math.max(3, Math.ceil(minVaf * depth));
  while (needed < depth && surprise(needed, noise) < PASSING_QUALITY) needed = Math.ceil(needed * 1.05);
  // The Poisson mean that reaches this count 19 times in 20, by Wilson and Hilferty's approximation.
  return needed * (1 - 1 / (9 * needed) + 1.645 / (3 * Math.sqrt(needed))) ** 3 / depth;
}
