import type { Genome } from "../../genome/genome.ts";
import type { AlignedRead } from "./aligned_read.ts";
import { type Candidate, compatible, growth, isSnv } from "./candidate.ts";
import { cutParts, dropPrimers, type ReadPart, shareStandIns } from "./read_parts.ts";

export interface Haplotype {
  /** In the order of their edits. */
  alleles: Candidate[];
  sequence: string;
  /** Phred-scaled log likelihood of each read part; higher is better. */
  scores: Float32Array;
  /** For each read part, the index in `sequence` of the read's first base. */
  placements: Int32Array;
}

export interface Locus {
  start: number;
  end: number;
  /** The reference position at which every haplotype's sequence begins. */
  origin: number;
  parts: ReadPart[];
  fragments: number;
  /** The reference comes first. */
  haplotypes: Haplotype[];
}

/** Reads are compared this far beyond the outermost alleles. */
const FLANK = 25;
const MAX_HAPLOTYPES = 24;
/** A difference of scores below this decides nothing. */
const DECISIVE = 10;
// Against a random base, a match is four times as likely; and about one read in a thousand turns to junk.
const MATCH = 6;
const CLIP = 30;

/** Builds the haplotypes that the reads support from nearby alleles, and scores every read against each. */
export function buildLocus(candidates: Candidate[], reads: AlignedRead[], genome: Genome): Locus {
  const start = Math.min(...candidates.map(({ allele }) => allele.position)) - FLANK;
  const end = Math.max(...candidates.map(({ reach, edit }) => Math.max(reach, edit.end))) + FLANK;
  const { parts, fragments } = cutParts(reads, start, end);
  for (const part of parts) dropPrimers(part, candidates);
  const longest = parts.reduce((most, { read }) => Math.max(most, read.bases.length), 0);
  const origin = Math.max(1, start - longest);
  const reference = genome.bases(candidates[0].allele.contig, origin, end + longest);
  shareStandIns(parts, reference, origin);

  let haplotypes = [score([], reference, origin, parts)];
  for (const candidate of candidates) {
    for (const parent of [...haplotypes]) {
      if (!parent.alleles.every(({ edit }) => compatible(edit, candidate.edit))) continue;
      const alleles = adding(parent.alleles, candidate);
      const child = score(alleles, applyEdits(reference, origin, alleles), origin, parts);
      // A long insertion can be spelled as several short changes; the simplest spelling stands.
      const twin = haplotypes.findIndex(({ sequence }) => sequence === child.sequence);
      if (twin < 0) {
        if (child.scores.some((value, i) => value >= parent.scores[i] + DECISIVE)) haplotypes.push(child);
      } else if (rarity(alleles) < rarity(haplotypes[twin].alleles)) haplotypes[twin] = child;
    }
    if (haplotypes.length > MAX_HAPLOTYPES) haplotypes = mostSupported(haplotypes);
  }
  return { start, end, origin, parts, fragments, haplotypes };
}

export function adding(alleles: Candidate[], candidate: Candidate): Candidate[] {
  return [...alleles, candidate].sort((a, b) => a.edit.start - b.edit.start || a.edit.end - b.edit.end);
}

/** The Phred-scaled prior of a person having these alleles. Repeats that slip in PCR also vary among people. */
export function rarity(alleles: Iterable<Candidate>): number {
  let total = 0;
  for (const candidate of alleles) {
    const { ref, alt } = candidate.allele;
    if (isSnv(candidate)) total += 30;
    else total += ref.length > 1 && alt.length > 1 ? 75 : 30.5 + candidate.errorRate / 4;
  }
  return total;
}

export function applyEdits(reference: string, origin: number, alleles: Candidate[]): string {
  let sequence = "";
  let done = 0;
  for (const { edit } of alleles) {
    sequence += reference.slice(done, edit.start - origin) + edit.bases;
    done = edit.end - origin;
  }
  return sequence + reference.slice(done);
}

/** A haplotype holds its indels already, so a read of it fits without gaps, on one of a few diagonals. */
export function score(alleles: Candidate[], sequence: string, origin: number, parts: ReadPart[]): Haplotype {
  const shifts = [0];
  for (const { edit } of alleles) if (growth(edit) !== 0) shifts.push(shifts.at(-1)! + growth(edit));
  const scores = new Float32Array(parts.length).fill(-Infinity);
  const placements = new Int32Array(parts.length);
  const scored = new Map<ReadPart, number>();
  parts.forEach((part, index) => {
    const twin = part.standIn && scored.get(part.standIn);
    if (twin !== undefined) {
      scores[index] = scores[twin];
      placements[index] = placements[twin];
      return;
    }
    if (part.standIn) scored.set(part.standIn, index);
    for (const diagonal of part.diagonals) {
      for (const shift of shifts) {
        const placement = diagonal - origin + shift;
        const value = fit(part.standIn ?? part, sequence, placement);
        if (value <= scores[index]) continue;
        scores[index] = value;
        placements[index] = placement;
      }
    }
  });
  return { alleles, sequence, scores, placements };
}

/** The best gapless local alignment on one diagonal. */
function fit(
  { read: { bases, qualities }, from, to }: ReadPart,
  sequence: string,
  placement: number,
): number {
  let running = 0;
  let best = -CLIP;
  for (let i = from; i < to; i++) {
    const matches = bases.charCodeAt(i) === sequence.charCodeAt(i + placement);
    running += matches ? MATCH : MATCH - (qualities.charCodeAt(i) - 33);
    if (running < -CLIP) running = -CLIP;
    else if (running - CLIP > best) best = running - CLIP;
  }
  return Math.max(best, running);
}

/** Whether a score leaves no room for a clipped end or more than a few mismatches. */
export function fitsWhole({ from, to }: ReadPart, score: number): boolean {
  return score >= 0.85 * MATCH * (to - from);
}

/** Keeps the reference and the haplotypes with the largest shares of the reads. */
function mostSupported([reference, ...others]: Haplotype[]): Haplotype[] {
  const shares = new Float64Array(others.length);
  for (let part = 0; part < reference.scores.length; part++) {
    const best = others.reduce((most, { scores }) => Math.max(most, scores[part]), reference.scores[part]);
    const weights = others.map(({ scores }) => 10 ** ((scores[part] - best) / 10));
    const total = weights.reduce((sum, weight) => sum + weight, 10 ** ((reference.scores[part] - best) / 10));
    weights.forEach((weight, index) => shares[index] += weight / total);
  }
  const ranked = [...others.keys()].sort((a, b) => shares[b] - shares[a]);
  return [reference, ...ranked.slice(0, MAX_HAPLOTYPES - 1).map((index) => others[index])];
}
