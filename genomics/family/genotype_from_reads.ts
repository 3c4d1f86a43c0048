import { type FamilyAllele, isCarrier, type MemberGenotype } from "../../contract/family_genotypes.ts";
import type { Genome } from "../genome/genome.ts";
import { countLeading } from "../numbers/count_leading.ts";
import { depthOf, noSupport, type Support } from "../pipeline/calling/call.ts";
import type { Candidate } from "../pipeline/calling/candidate.ts";
import { NEIGHBOURHOOD } from "../pipeline/calling/call_window.ts";
import { windowsOf } from "../pipeline/calling/plan_parts.ts";
import { readWindows } from "../pipeline/calling/read_windows.ts";
import { mergeTargets } from "../pipeline/targets.ts";
import type { ToolRunner } from "../pipeline/tool_runner.ts";
import { countAlleles } from "./count_alleles.ts";

const LEAST_ERROR_RATE = 0.01;
const MAX_QUALITY = 99;

export interface Row extends FamilyAllele {
  ploidies: number[];
  candidate?: Candidate;
}

/** Genotypes a member at the rows that they have no call of, from `<member>.bam` in the runner's folder. */
export async function fillFromReads(
  runner: ToolRunner,
  rows: Row[],
  member: number,
  genome: Genome,
): Promise<void> {
  const open = new Map<Candidate, Row>();
  const own: Candidate[] = [];
  for (const row of rows) {
    if (!row.candidate) continue;
    if (isCarrier(row.genotypes[member])) own.push(row.candidate);
    else {
      open.set(row.candidate, row);
      row.genotypes[member] = genotypeOf(noSupport(), row.candidate, false);
    }
  }
  const asked = { bam: `${member}.bam`, wanted: [...open.keys()], own, genome };
  for await (const [candidate, support] of readSupport(runner, asked)) {
    const { genotypes, ploidies } = open.get(candidate)!;
    genotypes[member] = genotypeOf(support, candidate, ploidies[member] === 1);
  }
}

interface Asked {
  bam: string;
  /** Both on one contig, and by position. */
  wanted: Candidate[];
  own: Candidate[];
  genome: Genome;
}

/** An allele without reads is left out. */
async function* readSupport(
  runner: ToolRunner,
  { bam, wanted, own, genome }: Asked,
): AsyncGenerator<[Candidate, Support]> {
  if (wanted.length === 0) return;
  const places = wanted.map(({ allele: { contig, position } }) => ({
    contig,
    start: position - 1,
    end: position,
  }));
  const windows = windowsOf(mergeTargets(places, NEIGHBOURHOOD, genome.contigs));
  const source = { bam, name: "family", windows, contigs: genome.contigs };
  for await (const { window: { start, end }, reads } of readWindows(runner, source)) {
    const near = between(own, start - NEIGHBOURHOOD, end + NEIGHBOURHOOD);
    yield* countAlleles({ wanted: between(wanted, start, end), own: near, reads }, genome);
  }
}

/** Those after `start`, up to and including `end`. */
function between(sorted: Candidate[], start: number, end: number): Candidate[] {
  const upTo = (position: number): number =>
    countLeading(sorted, ({ allele }) => allele.position <= position);
  return sorted.slice(upTo(start), upTo(end));
}

/** No prior favours the reference: a relative has the allele, so its absence needs reads as much as its presence. */
function genotypeOf(support: Support, { errorRate }: Candidate, haploid: boolean): MemberGenotype {
  const [depth, altDepth] = [depthOf(support), support.alt];
  if (depth === 0) return { call: "unknown", depth, altDepth };
  const error = Math.max(LEAST_ERROR_RATE, 10 ** (-errorRate / 10));
  const [best, ...rest] = ([["ref", error], ["het", 0.5], ["hom", 1 - error]] as const)
    .map(([call, share]) => ({
      call,
      score: 10 * (altDepth * Math.log10(share) + (depth - altDepth) * Math.log10(1 - share)),
    }))
    .sort((a, b) => b.score - a.score);
  const rival = rest.find(({ call }) => !haploid || call !== "het")!;
  return {
    call: best.call,
    depth,
    altDepth,
    quality: Math.min(MAX_QUALITY, Math.floor(best.score - rival.score)),
  };
}
