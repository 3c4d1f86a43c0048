import type { Assay } from "../../contract/workflows.ts";
import { type Call, depthOf, meanBaseQuality } from "../pipeline/calling/call.ts";
import { isStrandBiased } from "../pipeline/calling/filters.ts";
import type { ErrorModel } from "./error_model.ts";
import { isDeamination, type Observation } from "./observation.ts";
import { type Noise, surprise } from "./surprise.ts";

/** Ten kilobases hold 30,000 substitutions, so errors pass less than once in them. */
export const PASSING_QUALITY = 45;
const KEPT_QUALITY = 30;
/** However well errors explain it, an allele this common is shown. */
const KEPT_FRACTION = 0.015;
const MIN_FRAGMENTS = 3;
const MIN_ALT_QUALITY = 20;
const QUALITY_DROP = 7;
const STRAND_RATIO = 5;
const EXTRA_DIFFERENCES = 4;
const ASSUMED_SPREAD = 0.5;
const HOMOZYGOUS = 0.9;

export const SOMATIC_FILTERS = {
  LowQuality: `The sample's own errors may explain the reads: QUAL is below ${PASSING_QUALITY}`,
  LowFraction: "The allele fraction is just below the lowest that was asked for",
  FewReads: `Fewer than ${MIN_FRAGMENTS} DNA fragments show the allele`,
  StrandBias: "The allele is seen almost only on one strand, though both strands were read",
  LowBaseQuality:
    `The ALT bases have a mean quality below ${MIN_ALT_QUALITY}, or ${QUALITY_DROP} below the others`,
  Damage: "A C>T or G>A change that the sample's deamination may explain",
  Slippage: "A change in or beside a repeat, which slippage may explain",
  ReadEnd: "The allele is seen almost only at the ends of reads",
  Misaligned: "The ALT reads differ from the reference in several more places: they may belong elsewhere",
} as const;
export type SomaticFilter = keyof typeof SOMATIC_FILTERS;

/** A variant right at `minVaf` shows fewer fragments half of the time, so those within sampling error are kept. */
export function leastFragments(depth: number, minVaf: number): number {
  return Math.max(2, minVaf * depth - 2 * Math.sqrt(minVaf * depth));
}

/** The call and why it is doubtful, or nothing for what is plainly noise. */
export function judge(
  observation: Observation,
  model: ErrorModel,
  { minVaf, assay }: { minVaf: number; assay: Assay },
): { call: Call; filters: SomaticFilter[] } | undefined {
  const { candidate, support, snv } = observation;
  const fraction = support.alt / depthOf(support);
  const quality = surprise(support.alt, noiseOf(observation, model));
  const common = fraction >= KEPT_FRACTION && support.alt >= 2 * MIN_FRAGMENTS;
  if (quality < KEPT_QUALITY && !common) return undefined;

  const weak = quality < PASSING_QUALITY;
  const altQuality = meanBaseQuality(support);
  const failed: Record<SomaticFilter, boolean | undefined> = {
    LowQuality: weak,
    LowFraction: fraction < minVaf,
    FewReads: support.alt < MIN_FRAGMENTS,
    // A mate that ends inside a longer event takes no side, so only an SNV is held to the stricter ratio.
    StrandBias: isStrandBiased(support, snv ? STRAND_RATIO : undefined),
    LowBaseQuality: altQuality < MIN_ALT_QUALITY || (snv && altQuality < snv.quality[1] - QUALITY_DROP),
    Damage: weak && snv && isDeamination(snv.site),
    Slippage: weak && (snv ? snv.homopolymerRate !== undefined : candidate.errorRate < 35),
    ReadEnd: assay !== "amplicon" && snv && snv.nearEnd[0] > 0.8 && snv.nearEnd[1] < 0.3,
    Misaligned: snv && snv.differences[0] - 1 - snv.differences[1] >= EXTRA_DIFFERENCES,
  };
  if (failed.FewReads && (failed.LowBaseQuality || failed.Misaligned)) return undefined;
  return {
    call: { candidate, support, quality, copies: fraction >= HOMOZYGOUS ? 2 : 1 },
    filters: (Object.keys(failed) as SomaticFilter[]).filter((name) => failed[name]),
  };
}

function noiseOf({ candidate, support, snv }: Observation, model: ErrorModel): Noise {
  const atRate = (rate: number): Noise => ({
    expected: depthOf(support) * 10 ** (-rate / 10),
    spread: ASSUMED_SPREAD,
  });
  if (!snv) return atRate(candidate.errorRate);
  const [learnt, slipped] = [model.noise(snv.site, snv.position), atRate(snv.homopolymerRate ?? Infinity)];
  return slipped.expected > learnt.expected ? slipped : learnt;
}
