import { median } from "../numbers/median.ts";
import {
  chooseReferences,
  correlation,
  type Member,
  MIN_REFERENCES,
  poolAt,
  type References,
} from "./compare.ts";
import type { CountMatrix } from "./count_matrix.ts";
import { markCarriers } from "./mark_carriers.ts";
import { type Noise, residual } from "./noise.ts";
import { normalise } from "./normalise.ts";
import { findAnchors, matchSamples, MIN_ANCHORS, MIN_MEDIAN_READS } from "./screen_samples.ts";
import { type Comparison, type Segment, segment, startChance } from "./segment.ts";
import { chromosomeOf, normalCopies, type SexCall } from "./sex_chromosomes.ts";

export interface SetAside {
  name: string;
  /** Why the sample was neither called nor used as a reference. */
  setAside: string;
}

export interface CalledSample extends SexCall {
  name: string;
  references: string[];
  correlation?: number;
  segments: Segment[];
  /** Every target of the matrix. Made on demand: those of a whole project would fill the memory. */
  compare(): Comparison[];
}

/** Noise is fitted on at most this many targets. */
const MAX_PROBES = 2500;
/** A target's own noise, seen in a few samples, is shrunk towards the panel's as if by this many more. */
const PRIOR_SAMPLES = 4;
const MAX_SQUARED_Z = 16;

/** Calls each sample of a matrix against the others. The answer is in the matrix's order. */
export function callCnvs(matrix: CountMatrix, assembly: string): (CalledSample | SetAside)[] {
  const { bins, samples } = matrix;
  const chromosomes = bins.map((bin) => chromosomeOf(bin, assembly));
  const all = (setAside: string): SetAside[] => samples.map(({ name }) => ({ name, setAside }));
  /** Begins again without some samples, so that they leave no trace in the others' results. */
  const without = (reasons: (string | false)[]): (CalledSample | SetAside)[] => {
    const rest = callCnvs({ bins, samples: samples.filter((_, i) => !reasons[i]) }, assembly);
    return reasons.map((setAside, i) => setAside ? { name: samples[i].name, setAside } : rest.shift()!);
  };

  const reached = [...bins.keys()].filter((bin) =>
    samples.some(({ counts }) => counts[bin] >= MIN_MEDIAN_READS) && chromosomes[bin] !== "Y"
  );
  const shallow = samples.map(({ counts }) => {
    const reads = median(reached.map((bin) => counts[bin])) || 0;
    return reads < MIN_MEDIAN_READS &&
      `It has too few reads: ${
        Math.floor(reads)
      } on a typical target, where ${MIN_MEDIAN_READS} are needed. Sequence it deeper.`;
  });
  if (shallow.some(Boolean)) return without(shallow);
  if (samples.length <= MIN_REFERENCES) {
    return all(
      `It needs ${MIN_REFERENCES} other usable samples on the same targets to compare with. Add samples.`,
    );
  }
  const anchors = findAnchors(matrix, chromosomes);
  if (anchors.length < MIN_ANCHORS) {
    return all(
      `Fewer than ${MIN_ANCHORS} targets are covered, too few to tell a CNV from a difference in depth.`,
    );
  }
  const probes = anchors.filter((_, i) => i % Math.ceil(anchors.length / MAX_PROBES) === 0);
  const members: Member[] = normalise(matrix, chromosomes, anchors)
    .map((library) => ({ ...library, changed: new Uint8Array(bins.length) }));
  const matches = matchSamples(members, probes);
  const outliers = matches.map(({ isOutlier, scatter }) =>
    isOutlier &&
    `It is an outlier: from target to target its depth differs by ${
        Math.round(100 * scatter)
      }% even from the ` +
      "samples most like it. Check its DNA and library, or use another method."
  );
  if (outliers.some(Boolean)) return without(outliers);

  const fit = (): (References & Noise)[] =>
    members.map((member, i) =>
      chooseReferences(member, matches[i].ranked.map((other) => members[other]), probes)
    );
  markCarriers(members, fit(), probes);

  const pass = (): CalledSample[] => {
    const models = fit();
    const widen = targetNoise(members, models);
    return members.map((member, i) => {
      const model = models[i];
      const compare = (): Comparison[] =>
        bins.map((bin, index) => {
          const { reads, odds } = poolAt(index, member, model);
          const counting = model.clumping * residual(0, reads * odds, reads).sampling;
          return {
            bin,
            index,
            normalCopies: normalCopies(chromosomes[index], member.sex),
            observed: member.counts[index],
            referenceReads: reads,
            odds,
            variance: Math.min(1, (model.variance + counting) * widen(i, index) - counting),
            clumping: model.clumping,
          };
        });
      return {
        name: samples[i].name,
        sex: member.sex,
        fromXAlone: member.fromXAlone,
        references: matches[i].ranked.slice(0, model.size).map((other) => samples[other].name),
        correlation: correlation(member, model, probes),
        segments: segment(compare().filter(isComparable), startChance(bins.length)),
        compare,
      };
    });
  };
  // The first calls say better than single targets did who is fit to be a reference where.
  for (const [i, { segments }] of pass().entries()) {
    members[i].changed.fill(0);
    for (const { index } of segments.flatMap(({ members }) => members)) members[i].changed[index] = 1;
  }
  return pass();
}

export function isComparable({ referenceReads, odds }: Comparison): boolean {
  return referenceReads * odds >= 3;
}

/** By how much a target is noisier than the rest, judged for each sample by the other samples. At least 1. */
function targetNoise(
  members: Member[],
  models: (References & Noise)[],
): (sample: number, bin: number) => number {
  const length = members[0].counts.length;
  const [sums, sizes] = [new Float32Array(length), new Float32Array(length)];
  const squares = members.map((member, i) =>
    member.counts.map((observed, bin) => {
      const { reads, odds } = poolAt(bin, member, models[i]);
      if (member.changed[bin] || odds === 0) return NaN;
      const { value, sampling } = residual(observed, reads * odds, reads);
      const square = Math.min(
        MAX_SQUARED_Z,
        value ** 2 / (models[i].clumping * sampling + models[i].variance),
      );
      sums[bin] += square;
      sizes[bin]++;
      return square;
    })
  );
  return (sample, bin) => {
    const own = squares[sample][bin];
    const [sum, size] = Number.isNaN(own) ? [sums[bin], sizes[bin]] : [sums[bin] - own, sizes[bin] - 1];
    // A chi-square this far above its mean is still chance.
    return 1 + Math.max(0, sum - size - Math.sqrt(2 * size)) / (size + PRIOR_SAMPLES);
  };
}
