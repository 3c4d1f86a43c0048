import { type LengthCounts, readCount } from "../../contract/biomarkers.ts";

/** A site with fewer spanning reads is not scored. */
export const MIN_SITE_READS = 30;

/** A length with this share of the control's reads is taken for an inherited allele. */
const INHERITED_SHARE = 0.25;
/** Losing one allele can double the other's share, and one library may stutter twice as much as another. */
const TOLERATED_RISE = 2;
const MIN_SHIFT = 0.05;
/** The G statistic at p = 0.001, with one degree of freedom. */
const MIN_G = 10.83;

/**
 * Whether a tumour has lengths that its control lacks. A plain test of the two distributions would also
 * fire on loss of heterozygosity, and at depth on any difference in stutter.
 */
export function compareLengths(
  tumour: LengthCounts,
  control: LengthCounts,
): { shift: number; unstable: boolean } {
  const [tumourReads, controlReads] = [readCount(tumour), readCount(control)];
  let [inTumour, inControl] = [0, 0];
  for (const [length, reads] of Object.entries(tumour)) {
    const share = (control[length] ?? 0) / controlReads;
    if (share >= INHERITED_SHARE || reads / tumourReads <= TOLERATED_RISE * share) continue;
    inTumour += reads;
    inControl += control[length] ?? 0;
  }
  const shift = inTumour / tumourReads - TOLERATED_RISE * inControl / controlReads;
  const g = 2 * (logLikelihood(inTumour, tumourReads) + logLikelihood(inControl, controlReads) -
    logLikelihood(inTumour + inControl, tumourReads + controlReads));
  return { shift: Math.round(1000 * shift) / 1000, unstable: shift >= MIN_SHIFT && g >= MIN_G };
}

function logLikelihood(hits: number, total: number): number {
  const term = (count: number): number => count === 0 ? 0 : count * Math.log(count / total);
  return term(hits) + term(total - hits);
}
