import type { Genome } from "../../genome/genome.ts";
import type { Target } from "../targets.ts";
import type { AlignedRead } from "./aligned_read.ts";
import type { Call } from "./call.ts";
import { type Candidate, isSnv } from "./candidate.ts";
import { countLocus } from "./count_locus.ts";
import { countSnv } from "./count_snv.ts";
import { isReportable } from "./filters.ts";
import { findIndels } from "./find_indels.ts";
import type { Proposal } from "./freebayes.ts";
import { genotypeLocus } from "./genotype_locus.ts";
import { buildLocus } from "./locus.ts";

/** Indels this close are settled together, and with them the SNVs half as close. */
export const NEIGHBOURHOOD = 50;

/**
 * The calls that touch a window. Away from indels, freebayes' genotypes stand. Around one, the aligner's gaps,
 * clips and mismatches mislead it, so the reads are aligned again to each possible haplotype.
 */
export function callWindow(
  window: Target,
  reads: AlignedRead[],
  proposals: Proposal[],
  genome: Genome,
): Call[] {
  const inWindow = ({ allele, reach }: Candidate): boolean =>
    allele.position <= window.end && reach > window.start;
  const indels = new Map<string, Candidate>();
  const snvs = new Map<string, Proposal>();
  for (const candidate of findIndels(window.contig, reads, genome)) indels.set(candidate.key, candidate);
  for (const proposal of proposals) {
    const { candidate, copies } = proposal;
    if (!isSnv(candidate)) indels.set(candidate.key, indels.get(candidate.key) ?? candidate);
    else if (copies > (snvs.get(candidate.key)?.copies ?? -1)) snvs.set(candidate.key, proposal);
  }

  const calls: Call[] = [];
  for (const { start, end, members } of cluster([...indels.values()])) {
    const near = [...snvs.values()].sort((a, b) => b.copies - a.copies).map(({ candidate }) => candidate)
      .filter(({ reach }) => reach >= start - NEIGHBOURHOOD / 2 && reach <= end + NEIGHBOURHOOD / 2);
    for (const { key } of near) snvs.delete(key);
    const candidates = [...members, ...near];
    if (!candidates.some(inWindow)) continue;
    const locus = buildLocus(candidates, reads, genome);
    const { pair, genotypes } = genotypeLocus(locus, candidates);
    genotypes.forEach((genotype, index) => {
      const candidate = candidates[index];
      if (inWindow(candidate)) {
        calls.push({ ...genotype, candidate, support: countLocus(locus, candidate, pair) });
      }
    });
  }
  for (const proposal of snvs.values()) {
    const { candidate } = proposal;
    if (inWindow(candidate)) calls.push({ ...proposal, support: countSnv(candidate.allele, reads) });
  }
  return calls.filter(isReportable);
}

/** Groups indels that lie near each other. Each group keeps their order. */
export function cluster(indels: Candidate[]): { start: number; end: number; members: Candidate[] }[] {
  const spans: { start: number; end: number }[] = [];
  for (const { allele, reach } of indels.toSorted((a, b) => a.allele.position - b.allele.position)) {
    const last = spans.at(-1);
    if (last && allele.position <= last.end + NEIGHBOURHOOD) last.end = Math.max(last.end, reach);
    else spans.push({ start: allele.position, end: reach });
  }
  return spans.map(({ start, end }) => ({
    start,
    end,
    members: indels.filter(({ allele }) => allele.position >= start && allele.position <= end),
  }));
}
