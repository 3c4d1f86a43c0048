/** A log ratio on one target, and the variance that counting alone gives it. */
export interface Residual {
  value: number;
  sampling: number;
}

/** The variance of a log ratio is `clumping * sampling + variance`. */
export interface Noise {
  /** Above 1 where reads are not independent: both mates counted, or duplicates left in. */
  clumping: number;
  variance: number;
}

/** No assay repeats better than this, whatever a few targets suggest. */
const MIN_VARIANCE = 0.03 ** 2;
/** Squared z-scores are capped, so that CNVs barely count as noise. A normal's then average `CAPPED_MEAN`. */
const CAP = 4;
const CAPPED_MEAN = 0.9205;
/** With fewer targets the two parts of the noise cannot be told apart. */
const MIN_FOR_CLUMPING = 600;

export function residual(observed: number, expected: number, referenceReads: number): Residual {
  return {
    value: Math.log((observed + 0.5) / (expected + 0.5)),
    sampling: 1 / (expected + 0.5) + 1 / (referenceReads + 0.5),
  };
}

export function fitVariance(residuals: Residual[], clumping = 1): number {
  return solve(MIN_VARIANCE, 4, (variance) => isTooNarrow(residuals, { clumping, variance }));
}

/** Deep targets show the variance and shallow ones the clumping, so each is fitted on its half in turn. */
export function fitNoise(residuals: Residual[]): Noise {
  let clumping = 1;
  if (residuals.length >= MIN_FOR_CLUMPING) {
    const sorted = residuals.toSorted((a, b) => a.sampling - b.sampling);
    const [deep, shallow] = [sorted.slice(0, sorted.length >> 1), sorted.slice(sorted.length >> 1)];
    for (let round = 0; round < 4; round++) {
      const variance = fitVariance(deep, clumping);
      clumping = solve(1, 20, (clumping) => isTooNarrow(shallow, { clumping, variance }));
    }
  }
  return { clumping, variance: fitVariance(residuals, clumping) };
}

function isTooNarrow(residuals: Residual[], { clumping, variance }: Noise): boolean {
  let sum = 0;
  for (const { value, sampling } of residuals) {
    sum += Math.min(CAP, value ** 2 / (clumping * sampling + variance));
  }
  return sum >= CAPPED_MEAN * residuals.length;
}

function solve(low: number, high: number, isTooLow: (value: number) => boolean): number {
  for (let step = 0; step < 10; step++) {
    const middle = Math.sqrt(low * high);
    if (isTooLow(middle)) low = middle;
    else high = middle;
  }
  return Math.sqrt(low * high);
}
