import { MIN_BASE_QUALITY } from "../cut_offs.ts";
import { clipLengths, qualityAt } from "./aligned_read.ts";
import { noSupport, type Support } from "./call.ts";
import { type Candidate, competes, growth, isSnv, isUnderPrimer } from "./candidate.ts";
import { fitsWhole, type Haplotype, type Locus } from "./locus.ts";
import type { ReadPart } from "./read_parts.ts";

type Vote = "ref" | "alt" | "other";

const SPLIT_CLIP = 15;

/** Counts the reads that fit a haplotype with the allele clearly better, or worse, than any without it. */
export function countLocus(locus: Locus, candidate: Candidate, pair: Haplotype[]): Support {
  const support = noSupport();
  // A read that fits several equally goes to the first, so the called pair leads.
  const ranked = [...new Set([...pair, ...locus.haplotypes])];
  const carriers = ranked.filter(({ alleles }) => alleles.includes(candidate));
  const rest = ranked.filter((haplotype) => !carriers.includes(haplotype));
  if (carriers.length === 0) return support;

  const votes = new Map<number, Vote | null>();
  locus.parts.forEach((part, index) => {
    if (isUnderPrimer(candidate, part.read)) return;
    const [carrier, rival] = [carriers, rest].map((haplotypes) =>
      haplotypes.reduce((best, next) => next.scores[index] > best.scores[index] ? next : best)
    );
    const margin = carrier.scores[index] - rival.scores[index];
    if (Math.abs(margin) < MIN_BASE_QUALITY) return;
    const vote = margin > 0
      ? "alt"
      : rival.alleles.some((other) => competes(other, candidate))
      ? "other"
      : "ref";
    support[vote === "alt" ? "altStrands" : "restStrands"][Number(part.read.reverse)]++;
    if (vote === "alt") {
      support.baseQuality += alleleQuality(part, candidate, carrier, index, locus.origin);
      if (!isSnv(candidate) && isSplit(part, locus) && fitsWhole(part, carrier.scores[index])) {
        support.splitReads++;
      }
    }
    const mate = votes.get(part.fragment);
    const agree = mate === undefined || (mate === "alt") === (vote === "alt");
    votes.set(part.fragment, agree ? vote : null);
  });
  for (const vote of votes.values()) if (vote) support[vote]++;
  return support;
}

/** The mean quality of the bases that an allele brings; for a deletion, of the two beside it. */
function alleleQuality(
  { read }: ReadPart,
  candidate: Candidate,
  { alleles, placements }: Haplotype,
  part: number,
  origin: number,
): number {
  const { edit } = candidate;
  const shift = alleles.slice(0, alleles.indexOf(candidate)).reduce(
    (sum, other) => sum + growth(other.edit),
    0,
  );
  const offset = edit.start - origin + shift - placements[part];
  const [from, to] = (edit.bases === "" ? [offset - 1, offset] : [offset, offset + edit.bases.length - 1])
    .map((at) => Math.min(Math.max(at, 0), read.bases.length - 1));
  let sum = 0;
  for (let at = from; at <= to; at++) sum += qualityAt(read, at);
  return sum / (to - from + 1);
}

function isSplit({ read }: ReadPart, { start, end }: Locus): boolean {
  const [left, right] = clipLengths(read);
  const least = read.chimeric ? 1 : SPLIT_CLIP;
  return (left >= least && read.start > start) || (right >= least && read.end < end);
}
