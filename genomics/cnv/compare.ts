import { median } from "../numbers/median.ts";
import { fitNoise, fitVariance, type Noise, type Residual, residual } from "./noise.ts";
import type { Library } from "./normalise.ts";

/** A sample with the targets on which it seems to have a CNV, and so is nobody's reference. */
export interface Member extends Library {
  changed: Uint8Array;
}

/** The reference samples' reads on a target, and the odds that a read of the pool is the sample's own. */
export interface Pool {
  reads: number;
  odds: number;
}

export interface References {
  /** All candidates, the best match first. */
  ranked: Member[];
  /** How many of them are used. */
  size: number;
}

export const MIN_REFERENCES = 2;
const MAX_REFERENCES = 16;
/** More references are safer against a shared CNV, so they are taken unless they add this much variance. */
const TOLERANCE = 1.05;
const MIN_EXPECTED = 8;

/** Where a reference has a CNV itself, the next best stands in. */
export function poolAt(bin: number, sample: Library, { ranked, size }: References): Pool {
  let [reads, exposure, taken] = [0, 0, 0];
  for (const other of ranked) {
    if (other.changed[bin] || other.exposure[bin] === 0) continue;
    reads += other.counts[bin];
    exposure += other.exposure[bin];
    if (++taken === size) break;
  }
  return { reads, odds: exposure > 0 ? sample.exposure[bin] / exposure : 0 };
}

function residualsOf(sample: Member, references: References, bins: number[]): Residual[] {
  const residuals = [];
  for (const bin of bins) {
    const { reads, odds } = poolAt(bin, sample, references);
    if (sample.changed[bin] || reads * odds < MIN_EXPECTED) continue;
    residuals.push(residual(sample.counts[bin], reads * odds, reads));
  }
  return residuals;
}

/** The variance between two samples beyond that of counting. From neighbours' differences, which a long CNV leaves alone. */
export function mismatch(a: Library, b: Library, bins: number[]): number {
  const steps: Residual[] = [];
  let last: Residual | undefined;
  for (const bin of bins) {
    const share = a.exposure[bin] / (a.exposure[bin] + b.exposure[bin]);
    const total = a.counts[bin] + b.counts[bin] + 1;
    const value = Math.log((a.counts[bin] + share) / (b.counts[bin] + 1 - share) * (1 - share) / share);
    const sampling = 1 / (total * share * (1 - share));
    if (last) {
      steps.push({ value: (value - last.value) / Math.SQRT2, sampling: (sampling + last.sampling) / 2 });
    }
    last = { value, sampling };
  }
  return fitVariance(steps);
}

/** Takes as many of the best matches as make the comparison sharpest. */
export function chooseReferences(sample: Member, ranked: Member[], bins: number[]): References & Noise {
  const choices = [];
  for (let size = MIN_REFERENCES; size <= Math.min(ranked.length, MAX_REFERENCES); size++) {
    const residuals = residualsOf(sample, { ranked, size }, bins);
    const noise = fitNoise(residuals);
    const spread = noise.variance + noise.clumping * (median(residuals.map(({ sampling }) => sampling)) || 0);
    choices.push({ ranked, size, ...noise, spread });
  }
  const least = Math.min(...choices.map(({ spread }) => spread));
  return choices.findLast(({ spread }) => spread <= least * TOLERANCE)!;
}

/** Pearson's, on the square roots, so that a few deep targets do not decide it. */
export function correlation(sample: Member, references: References, bins: number[]): number | undefined {
  const pairs = bins.filter((bin) => !sample.changed[bin]).map((bin) => {
    const { reads, odds } = poolAt(bin, sample, references);
    return [Math.sqrt(sample.counts[bin]), Math.sqrt(reads * odds)];
  });
  const means = [0, 1].map((side) => pairs.reduce((sum, pair) => sum + pair[side], 0) / pairs.length);
  const product = (a: number, b: number): number =>
    pairs.reduce((sum, pair) => sum + (pair[a] - means[a]) * (pair[b] - means[b]), 0);
  return product(0, 1) / Math.sqrt(product(0, 0) * product(1, 1)) || undefined;
}
