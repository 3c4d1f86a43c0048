import { contigKey } from "../../contract/contigs.ts";
import { median } from "../numbers/median.ts";
import type { Bin } from "./count_matrix.ts";

export type Sex = "female" | "male";

/** `other` has no fixed copy number: the mitochondrion, and Y's masked copy of the pseudoautosomal regions. */
export type Chromosome = "autosome" | "X" | "Y" | "other";

/** Where PAR1 ends and PAR2 begins. */
const PSEUDOAUTOSOMAL: Record<string, Record<"X" | "Y", [number, number]>> = {
  GRCh37: { X: [2_699_520, 154_931_043], Y: [2_649_520, 59_034_049] },
  GRCh38: { X: [2_781_479, 155_701_382], Y: [2_781_479, 56_887_902] },
};

export function chromosomeOf({ contig, start, end }: Omit<Bin, "name">, assembly: string): Chromosome {
  const key = contigKey(contig);
  if (key !== "X" && key !== "Y") return key === "MT" ? "other" : "autosome";
  const [first, second] = PSEUDOAUTOSOMAL[assembly]?.[key] ?? [0, Infinity];
  if (end > first && start < second) return key;
  return key === "X" ? "autosome" : "other";
}

export function normalCopies(chromosome: Chromosome, sex: Sex | undefined): number {
  if (chromosome === "other") return 0;
  if (chromosome === "Y") return sex === "female" ? 0 : 1;
  return chromosome === "X" && sex === "male" ? 1 : 2;
}

export interface SexCall {
  sex?: Sex;
  /** No target on Y backs it. */
  fromXAlone: boolean;
}

/** Y's depth in a male, as a share of the autosomes', is well above this; stray reads in a female are below. */
const MIN_Y_DEPTH = 0.12;
/** Reads from X land on a few look-alike targets of Y in a female too, so Y speaks only if this share is covered. */
const MIN_Y_COVERED = 0.3;
/** Two X give twice the depth of one; a duplication gives one and a half times. */
const MIN_STEP = 1.7;
/** Capture differs from target to target, so X's depth says something by itself only over this many. */
const MIN_TARGETS_FOR_DEPTH = 20;

/** `depths` holds each sample's counts, scaled so that a typical autosomal target has 1. */
export function inferSexes(depths: Float32Array[], chromosomes: Chromosome[]): SexCall[] {
  const on = (wanted: Chromosome): number[] =>
    [...chromosomes.keys()].filter((bin) => chromosomes[bin] === wanted && depths.some((d) => d[bin] > 0.05));
  const [x, y] = [on("X"), on("Y")];
  const yDepths = depths.map((depth) => median(y.map((bin) => depth[bin])));
  const highestY = Math.max(...yDepths);
  const yTargets = chromosomes.filter((kind) => kind === "Y").length;
  if (highestY >= MIN_Y_DEPTH && y.length >= MIN_Y_COVERED * yTargets) {
    return yDepths.map((depth) => ({ sex: depth > highestY / 5 ? "male" : "female", fromXAlone: false }));
  }
  if (x.length === 0) return depths.map(() => ({ fromXAlone: false }));

  const means = x.map((bin) => depths.reduce((sum, depth) => sum + depth[bin], 0) / depths.length);
  const levels = depths.map((depth) => median(x.map((bin, index) => depth[bin] / means[index])));
  const cut = splitLevels(levels);
  const absolute = x.length >= MIN_TARGETS_FOR_DEPTH ? median(means) : NaN;
  const shared = absolute < 0.6 ? "male" : absolute > 0.85 ? "female" : undefined;
  return levels.map((level) => ({
    sex: cut === undefined ? shared : level < cut ? "male" : "female",
    fromXAlone: true,
  }));
}

/** The level that parts the samples into two groups, one about twice the other. Nothing if they are one group. */
function splitLevels(levels: number[]): number | undefined {
  // A sample without reads on X has lost those targets, and says nothing of the others' sex.
  const sorted = levels.filter((level) => level > 0.15).sort((a, b) => a - b);
  let best: { cut: number; misfit: number } | undefined;
  for (let size = 1; size < sorted.length; size++) {
    const [low, high] = [median(sorted.slice(0, size)), median(sorted.slice(size))];
    if (high / low < MIN_STEP) continue;
    const misfit = sorted.reduce(
      (sum, level, i) => sum + Math.abs(Math.log(level / (i < size ? low : high))),
      0,
    );
    if (!best || misfit < best.misfit) best = { cut: Math.sqrt(low * high), misfit };
  }
  return best?.cut;
}
