import { logBetaBinomial } from "./beta_binomial.ts";
import type { Bin } from "./count_matrix.ts";

/** One target of one sample, beside its references. */
export interface Comparison {
  bin: Bin;
  /** Its place in the matrix. */
  index: number;
  normalCopies: number;
  observed: number;
  referenceReads: number;
  /** Times `referenceReads`, the reads to expect. */
  odds: number;
  variance: number;
  clumping: number;
}

export interface Segment {
  kind: "deletion" | "duplication";
  members: Comparison[];
  /** log10, against the normal copy number. */
  bayesFactor: number;
}

/** By copies gained: the normal state first. The last stands for any higher gain. */
const CHANGES = [0, -2, -1, 1, 2, 8];
/** Reads from look-alike sequence land on a target that is gone, in numbers that vary widely. */
const NO_COPY = { ratio: 0.02, variance: 1.5 };
const HIGH_GAIN_VARIANCE = 0.4;
/** Now and then a target strays much further than its noise suggests. */
const STRAY = { share: 0.005, widening: 4 };
const STAY = 0.7;
const TYPICAL_REACH = 200_000;
/** Nothing is known of a longer stretch between two targets, so no call spans it. */
const MAX_GAP = 1_000_000;

/** Set against `startChance`. A loss of one copy is the hardest to see of the changes that matter most. */
const RARITY: Record<number, number> = { [-2]: 0.02, [-1]: 1, 1: 0.1, 2: 0.01, 8: 0.005 };

/**
 * The chance given to a loss of one copy beginning at a target. It is far above the true rate, since a missed
 * deletion costs more than confirming a false one, and falls with the panel's size to keep false calls few.
 */
export function startChance(targetCount: number): number {
  return Math.min(0.05, Math.max(2e-4, 20 / targetCount));
}

export function logLikelihood(target: Comparison, change: number): number {
  const { normalCopies, observed, referenceReads, odds, variance, clumping } = target;
  const copies = normalCopies + change;
  if (copies < 0) return -Infinity;
  const at = (ratio: number, spread: number): number =>
    logBetaBinomial(observed / clumping, referenceReads / clumping, odds * ratio, spread);
  if (copies === 0) return at(NO_COPY.ratio, NO_COPY.variance);
  const ratio = copies / normalCopies;
  if (change === CHANGES.at(-1)) return at(ratio, variance + HIGH_GAIN_VARIANCE);
  const usual = at(ratio, variance) + Math.log(1 - STRAY.share);
  const stray = at(ratio, variance * STRAY.widening) + Math.log(STRAY.share);
  return Math.max(usual, stray) + Math.log1p(Math.exp(-Math.abs(usual - stray)));
}

/** The log Bayes factor that a lone target needs for a call. */
export function callingThreshold(start: number): number {
  return -Math.log(start * (1 - STAY));
}

/** The most likely copy states along the genome (Viterbi), as runs of loss or gain. */
export function segment(targets: Comparison[], start: number): Segment[] {
  const chains: Comparison[][] = [];
  for (const [i, target] of targets.entries()) {
    const last = targets[i - 1];
    const joins = last?.bin.contig === target.bin.contig && target.bin.start - last.bin.end <= MAX_GAP &&
      last.normalCopies === target.normalCopies;
    if (joins) chains.at(-1)!.push(target);
    else chains.push([target]);
  }
  return chains.flatMap((chain) => segmentChain(chain, Math.log(start)));
}

function segmentChain(chain: Comparison[], logStart: number): Segment[] {
  const evidence = chain.map((target) => {
    const each = CHANGES.map((change) => logLikelihood(target, change));
    return each.map((value) => value - each[0]);
  });
  // Leaving a CNV is paid for on entering it, so that one at a chain's end has no advantage.
  const enter = CHANGES.map((change) => change === 0 ? 0 : logStart + Math.log((1 - STAY) * RARITY[change]));
  let scores = CHANGES.map((change) => change === 0 ? 0 : -Infinity);
  const origins = chain.map(({ bin }, i) => {
    const stay = Math.log(STAY) -
      (i === 0 ? 0 : Math.max(0, bin.start - chain[i - 1].bin.end) / TYPICAL_REACH);
    const best = scores.indexOf(Math.max(...scores));
    const kept = scores.map((score, state) => score + (state === 0 ? 0 : stay));
    const entered = enter.map((cost) => scores[best] + cost);
    scores = kept.map((score, state) => Math.max(score, entered[state]) + evidence[i][state]);
    return kept.map((score, state) => score >= entered[state] ? state : best);
  });
  const states = new Array<number>(chain.length);
  for (let i = chain.length - 1, state = scores.indexOf(Math.max(...scores)); i >= 0; i--) {
    states[i] = state;
    state = origins[i][state];
  }

  const segments: Segment[] = [];
  for (const [i, state] of states.entries()) {
    if (state === 0) continue;
    const isGain = CHANGES[state] > 0;
    // One copy and none are different findings; degrees of gain are not told apart as surely.
    if (!(state === states[i - 1] || isGain && CHANGES[states[i - 1]] > 0)) {
      segments.push({ kind: isGain ? "duplication" : "deletion", members: [], bayesFactor: 0 });
    }
    segments.at(-1)!.members.push(chain[i]);
    segments.at(-1)!.bayesFactor += evidence[i][state] / Math.LN10;
  }
  return segments;
}
