import type { Genotype } from "./call.ts";
import { type Candidate, slipRate } from "./candidate.ts";
import { type Haplotype, type Locus, rarity } from "./locus.ts";

interface Diplotype {
  sides: [Haplotype, Haplotype];
  /** Phred-scaled log posterior; higher is better. */
  score: number;
}

const SURE_PHASE = 20;
/** Phred-scaled. Any likelier, and a second allele with a chance low share, such as 3 of 11 reads, would pass for slips. */
const LEAST_SLIP = 26;

/** Finds the pair of haplotypes that best explains the reads, and reads each allele's genotype off it. */
export function genotypeLocus(
  locus: Locus,
  candidates: Candidate[],
): { pair: Haplotype[]; genotypes: Genotype[] } {
  const pairs = rankDiplotypes(locus);
  const [best] = pairs;
  /** How much worse the best explanation of a given kind is. */
  const lead = (kind: (pair: Diplotype) => boolean): number =>
    best.score - (pairs.find(kind)?.score ?? -Infinity);

  const genotypes = candidates.map((candidate): Genotype => {
    const copies = copiesOf(candidate, best);
    return {
      copies,
      quality: lead((pair) => copiesOf(candidate, pair) === 0),
      genotypeQuality: lead((pair) => copiesOf(candidate, pair) !== copies),
    };
  });

  const [first, ...others] = candidates.filter((candidate) => copiesOf(candidate, best) === 1)
    .sort((a, b) => a.allele.position - b.allele.position);
  const phased = others.filter((other) =>
    lead((pair) =>
      copiesOf(first, pair) === 1 && copiesOf(other, pair) === 1 &&
      together(first, other, pair) !== together(first, other, best)
    ) >= SURE_PHASE
  );
  for (const candidate of phased.length > 0 ? [first, ...phased] : []) {
    const side = together(first, candidate, best) ? 1 : 0;
    genotypes[candidates.indexOf(candidate)].phase = { set: first.allele.position, side };
  }
  return { pair: best.sides, genotypes };
}

function rankDiplotypes(locus: Locus): Diplotype[] {
  const { haplotypes } = locus;
  const likelihoods = fragmentLikelihoods(locus);
  const pairs: Diplotype[] = [];
  for (let a = 0; a < haplotypes.length; a++) {
    for (let b = a; b < haplotypes.length; b++) {
      let score = -rarity(new Set([...haplotypes[a].alleles, ...haplotypes[b].alleles]));
      for (let i = 0; i < locus.fragments; i++) {
        score += 10 * Math.log10((likelihoods[a][i] + likelihoods[b][i]) / 2);
      }
      pairs.push({ sides: [haplotypes[a], haplotypes[b]], score });
    }
  }
  return pairs.sort((a, b) => b.score - a.score);
}

/** For each haplotype, how likely it is to give each fragment, allowing that PCR turned it into another. */
function fragmentLikelihoods({ haplotypes, parts, fragments }: Locus): Float64Array[] {
  const scores = haplotypes.map((haplotype) => {
    const sums = new Float64Array(fragments);
    parts.forEach(({ fragment }, index) => sums[fragment] += haplotype.scores[index]);
    return sums;
  });
  const tops = scores.reduce((most, sums) => most.map((value, i) => Math.max(value, sums[i])));
  return haplotypes.map((haplotype) => {
    const distances = haplotypes.map((other) => distance(haplotype, other));
    return tops.map((top, i) => {
      let best = -Infinity;
      for (let other = 0; other < scores.length; other++) {
        best = Math.max(best, scores[other][i] - distances[other]);
      }
      return 10 ** ((best - top) / 10);
    });
  });
}

/** Phred-scaled, and no more than the chance that a read belongs somewhere else altogether. */
function distance(a: Haplotype, b: Haplotype): number {
  let total = 0;
  for (const allele of new Set(a.alleles).symmetricDifference(new Set(b.alleles))) total += allele.errorRate;
  return Math.min(total, Math.max(LEAST_SLIP, oneSlip(a.sequence, b.sequence)), 60);
}

/**
 * The rate of the one slip within a repeat that turns a sequence into the other, if there is one. Alleles are spelled
 * against the reference, so one slip from a variant haplotype can take several of them.
 */
function oneSlip(a: string, b: string): number {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  const gained = long.length - short.length;
  if (gained === 0) return Infinity;
  let [head, tail] = [0, 0];
  while (head < short.length && short[head] === long[head]) head++;
  while (tail < short.length && short.at(-1 - tail) === long.at(-1 - tail)) tail++;
  const repeatLength = head + tail - short.length;
  return repeatLength > 0 ? slipRate(long.slice(head, head + gained), repeatLength) : Infinity;
}

function copiesOf(candidate: Candidate, { sides }: Diplotype): 0 | 1 | 2 {
  return sides.filter(({ alleles }) => alleles.includes(candidate)).length as 0 | 1 | 2;
}

function together(a: Candidate, b: Candidate, { sides }: Diplotype): boolean {
  return sides.some(({ alleles }) => alleles.includes(a) && alleles.includes(b));
}
