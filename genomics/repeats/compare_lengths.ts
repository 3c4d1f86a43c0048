import type { LengthCounts, MicrosatelliteSite } from "../../contract/biomarker_results.ts";
import { readCount } from "../../contract/biomarkers.ts";

/** A site with fewer spanning reads is not scored. */
export const MIN_SITE_READS = 30;

/** A length with this share of the control's reads is taken for an inherited allele. */
const INHERITED_SHARE = 0.25;
/** One library may stutter twice as much as another, which makes a double slip four times as common. */
const TOLERATED_RISE = { oneUnit: 2, further: 4 };
const MIN_SHIFT = 0.05;
/** The G statistic at p = 0.001, with one degree of freedom. */
const MIN_G = 10.83;

/**
 * Whether a tumour has lengths that its control lacks. A plain test of the two distributions would also
 * fire on loss of heterozygosity, and at depth on any difference in stutter.
 */
export function compareLengths(
  { unit, lengths: tumour }: Pick<MicrosatelliteSite, "unit" | "lengths">,
  control: LengthCounts,
): { shift: number; unstable: boolean } {
  const [tumourReads, controlReads] = [readCount(tumour), readCount(control)];
  const inherited = Object.keys(control).filter((length) =>
    control[length] >= INHERITED_SHARE * controlReads
  );
  let [inTumour, inControl, shift] = [0, 0, 0];
  for (const [length, reads] of Object.entries(tumour)) {
    const distance = Math.min(...inherited.map((allele) => Math.abs(Number(allele) - Number(length))));
    const rise = distance <= unit.length ? TOLERATED_RISE.oneUnit : TOLERATED_RISE.further;
    const excess = reads / tumourReads - rise * (control[length] ?? 0) / controlReads;
    if (distance === 0 || excess <= 0) continue;
    shift += excess;
    inTumour += reads;
    inControl += control[length] ?? 0;
  }
  const g = 2 * (logLikelihood(inTumour, tumourReads) + logLikelihood(inControl, controlReads) -
    logLikelihood(inTumour + inControl, tumourReads + controlReads));
  return { shift: Math.round(1000 * shift) / 1000, unstable: shift >= MIN_SHIFT && g >= MIN_G };
}

function logLikelihood(hits: number, total: number): number {
  const term = (count: number): number => count === 0 ? 0 : count * Math.log(count / total);
  return term(hits) + term(total - hits);
}
