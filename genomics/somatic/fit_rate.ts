import { surprise } from "./surprise.ts";

/** Errors for each fragment: their mean, and the standard deviation of their logarithm among sites. */
export interface Rate {
  mean: number;
  spread: number;
}

export type Count = [alt: number, depth: number];

const PRIOR_ERRORS = 2;
const PRIOR_PAIRS = 20;
const SPREADS = { least: 0.5, most: 1.3 };
/** A site that errors explain less often than once in 10,000 is taken for a variant, and teaches nothing. */
const OUTLIER = 40;
/** Over a tenth of a small panel's sites of one kind can be variants, so the first guess is also bounded by the median. */
const FIRST_GUESS = { share: 0.9, fraction: 0.01, medians: 10 };

/** Grows the set of plain sites from the quietest outwards, so that true variants do not pass for noise. */
export function fitRate(counts: Count[], prior: Rate): Rate {
  const sites = counts.filter(([, depth]) => depth > 0);
  const excess = ([alt, depth]: Count): number => Math.max(0, alt - 1) / depth;
  const sorted = sites.toSorted((a, b) => excess(a) - excess(b));
  const quietest = sorted.slice(0, Math.floor(FIRST_GUESS.share * sites.length)).filter((site) =>
    excess(site) <= FIRST_GUESS.fraction + FIRST_GUESS.medians * excess(sorted[(sites.length - 1) >> 1])
  );
  let rate = moments(quietest, prior);
  for (let round = 0, kept = -1; round < 8; round++) {
    const plain = sites.filter((site) => isPlain(site, rate));
    if (plain.length === kept) break;
    kept = plain.length;
    rate = moments(plain, prior);
  }
  return rate;
}

export function isPlain([alt, depth]: Count, { mean, spread }: Rate): boolean {
  return alt <= 1 + 2 * mean * depth || surprise(alt, { expected: mean * depth, spread }) < OUTLIER;
}

/** The spread shows in how often two errors meet at one site. */
function moments(sites: Count[], prior: Rate): Rate {
  const sum = (term: (alt: number, depth: number) => number): number =>
    sites.reduce((total, [alt, depth]) => total + term(alt, depth), 0);
  const mean = (sum((alt) => alt) + PRIOR_ERRORS) / (sum((_, depth) => depth) + PRIOR_ERRORS / prior.mean);
  const pairs = sum((alt) => alt * (alt - 1)) + PRIOR_PAIRS * Math.exp(prior.spread ** 2);
  const pairsIfEven = sum((_, depth) => depth ** 2) * mean ** 2 + PRIOR_PAIRS;
  const spread = Math.sqrt(Math.log(Math.max(1, pairs / pairsIfEven)));
  return { mean, spread: Math.min(SPREADS.most, Math.max(SPREADS.least, spread)) };
}
