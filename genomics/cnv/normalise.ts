import { median } from "../numbers/median.ts";
import type { Bin, CountMatrix } from "./count_matrix.ts";
import { type Chromosome, inferSexes, normalCopies, type SexCall } from "./sex_chromosomes.ts";

export interface Library extends SexCall {
  counts: Float32Array;
  /** Times a target's own rate, the reads to expect there at the normal copy number. */
  exposure: Float32Array;
}

/** A trend is read from groups of at least this many targets, so that one gene's CNV cannot pass for it. */
const MIN_GROUP = 60;
const MAX_GROUPS = 25;

/** Accounts for each sample's depth, sex, and bias by GC content and target length. */
export function normalise(
  { bins, samples }: CountMatrix,
  chromosomes: Chromosome[],
  anchors: number[],
): Library[] {
  const typical = samples.map(({ counts }) => median(anchors.map((bin) => counts[bin])));
  const rates = new Float32Array(bins.length);
  for (const bin of anchors) rates[bin] = median(samples.map(({ counts }, i) => counts[bin] / typical[i]));
  const sizes = samples.map(({ counts }) => median(anchors.map((bin) => counts[bin] / rates[bin])));
  const sexes = chromosomes[anchors[0]] === "autosome"
    ? inferSexes(samples.map(({ counts }, i) => counts.map((count) => count / sizes[i])), chromosomes)
    : samples.map((): SexCall => ({ fromXAlone: false }));

  const covariates = [({ gc }: Bin) => gc ?? NaN, ({ start, end }: Bin) => end - start]
    .map((read) => Float32Array.from(bins, read))
    .map((values) => ({ values, groups: groupBy(values, anchors) }));
  return samples.map(({ counts }, i) => {
    const exposure = Float32Array.from(
      chromosomes,
      (kind) => sizes[i] * normalCopies(kind, sexes[i].sex) / 2,
    );
    const anchored = normalCopies(chromosomes[anchors[0]], sexes[i].sex) / 2;
    if (anchored !== 1) exposure.forEach((value, bin) => exposure[bin] = value / anchored);
    for (const { values, groups } of covariates) {
      if (groups.length < 3) continue;
      const trend = groups.map(({ centre, members }) => ({
        centre,
        bias: median(members.map((bin) => (counts[bin] + 0.5) / (rates[bin] * exposure[bin] + 0.5))),
      }));
      values.forEach((value, bin) => exposure[bin] *= interpolate(trend, value));
    }
    return { counts, exposure, ...sexes[i] };
  });
}

function groupBy(values: Float32Array, anchors: number[]): { centre: number; members: number[] }[] {
  const sorted = anchors.filter((bin) => !Number.isNaN(values[bin])).sort((a, b) => values[a] - values[b]);
  const count = Math.min(MAX_GROUPS, Math.floor(sorted.length / MIN_GROUP));
  const groups = Array.from(
    { length: count },
    (_, index) =>
      sorted.slice(
        Math.round(index * sorted.length / count),
        Math.round((index + 1) * sorted.length / count),
      ),
  );
  // Among equal values the order is the genome's, and such a group could be a single CNV.
  return [...Map.groupBy(groups, (members) => values[members[members.length >> 1]])]
    .map(([centre, alike]) => ({ centre, members: alike.flat() }));
}

function interpolate(trend: { centre: number; bias: number }[], value: number): number {
  if (Number.isNaN(value)) return 1;
  const next = trend.findIndex(({ centre }) => centre >= value);
  if (next <= 0) return trend.at(next)!.bias;
  const [low, high] = [trend[next - 1], trend[next]];
  return low.bias + (high.bias - low.bias) * (value - low.centre) / (high.centre - low.centre);
}
