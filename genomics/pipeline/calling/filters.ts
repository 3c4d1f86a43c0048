import type { Assay } from "../../../contract/workflows.ts";
import { binomialTail } from "../../numbers/binomial_tail.ts";
import { MIN_ALT_FRACTION } from "../cut_offs.ts";
import { type Call, depthOf, meanBaseQuality, type Support } from "./call.ts";

const MIN_QUALITY = 20;
const MIN_READS = 3;
const MIN_FRACTION = 0.2;
/** Damage and misalignment make errors commoner than base qualities say. */
const NOISE_FLOOR = 0.005;
const BY_CHANCE = 0.001;

export const FILTERS = {
  LowQuality: `The reads may be explained by errors: QUAL is below ${MIN_QUALITY}`,
  FewReads: `Fewer than ${MIN_READS} DNA fragments show the allele`,
  LowFraction: `Under ${
    MIN_FRACTION * 100
  }% of the reads show the allele: mosaicism, contamination or an artefact`,
  StrandBias: "The allele is seen almost only on one strand, though both strands were read",
} as const;

/** An allele outside the genotype is still reported when errors can hardly explain its reads. */
export function isReportable({ copies, support, candidate }: Call): boolean {
  if (copies > 0) return support.alt > 0;
  const depth = depthOf(support);
  if (support.alt < MIN_READS || support.alt < MIN_ALT_FRACTION * depth) return false;
  const errorRate = Math.max(
    NOISE_FLOOR,
    10 ** (-Math.min(meanBaseQuality(support), candidate.errorRate) / 10),
  );
  return binomialTail(support.alt, depth, errorRate) < BY_CHANCE;
}

/** Why a call is doubtful; empty for one that passes. */
export function filtersOf({ quality, support }: Call, assay: Assay): (keyof typeof FILTERS)[] {
  const failed: Record<keyof typeof FILTERS, boolean> = {
    LowQuality: quality < MIN_QUALITY,
    FewReads: support.alt < MIN_READS,
    LowFraction: support.alt < MIN_FRACTION * depthOf(support),
    // Where two amplicons overlap, a variant under the primer of one is rightly seen on one strand.
    StrandBias: assay !== "amplicon" && isStrandBiased(support),
  };
  return (Object.keys(failed) as (keyof typeof FILTERS)[]).filter((name) => failed[name]);
}

/** At great depth any slight imbalance is significant, so the imbalance must also be gross. */
export function isStrandBiased({ altStrands, restStrands }: Support, ratio = 10): boolean {
  const reads = [0, 1].map((strand) => altStrands[strand] + restStrands[strand]);
  if (reads.includes(0)) return false;
  const [forward, reverse] = altStrands.map((count, strand) => count / reads[strand]);
  const strong = forward > reverse ? 0 : 1;
  const share = reads[strong] / (reads[0] + reads[1]);
  return Math.min(forward, reverse) < Math.max(forward, reverse) / ratio &&
    binomialTail(altStrands[strong], altStrands[0] + altStrands[1], share) < BY_CHANCE;
}
