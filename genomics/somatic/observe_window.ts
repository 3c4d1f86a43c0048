import type { Genome } from "../genome/genome.ts";
import type { AlignedRead } from "../pipeline/calling/aligned_read.ts";
import { depthOf } from "../pipeline/calling/call.ts";
import { toCandidate } from "../pipeline/calling/candidate.ts";
import type { ReadWindow } from "../pipeline/calling/read_windows.ts";
import { countEvents } from "./count_events.ts";
import { differencesOf } from "./differences.ts";
import { findEvents } from "./find_events.ts";
import { homopolymerRate } from "./homopolymer_rate.ts";
import { leastFragments } from "./judge.ts";
import { findLooseEnds, type LooseEnd } from "./loose_ends.ts";
import type { Observation, Site } from "./observation.ts";
import { BASES, Pileup, TALLY } from "./pileup.ts";

export interface Survey {
  /** The alleles with enough fragments to be judged. */
  observations: Observation[];
  /** The three substitutions at evenly spaced positions, to learn the errors from. */
  background: Site[][];
  looseEnds: LooseEnd[];
}

export interface SurveySettings {
  genome: Genome;
  minVaf: number;
  /** The distance between background positions. */
  stride: number;
}

/** Counts the alleles that touch a window. It knows nothing of whose reads these are. */
export function observeWindow(
  { window, reads }: ReadWindow,
  { genome, minVaf, stride }: SurveySettings,
): Survey {
  const { contig } = window;
  const [origin, last] = [reads[0].start, reads.reduce((most, { end }) => Math.max(most, end), 0)];
  const reference = { origin, bases: genome.bases(contig, origin, last) };
  const differences = reads.map((read) => differencesOf(read, reference, contig, genome));

  const depthAt = readDepths(reads, origin, last);
  const { counted, explained } = countEvents(
    findEvents({ contig, reads, differences, depthAt, minVaf, genome }),
    reads,
    genome,
    ({ support }) => support.alt >= leastFragments(depthOf(support), minVaf),
  );
  const observations: Observation[] = counted.filter(({ candidate: { allele, reach } }) =>
    allele.position <= window.end && reach > window.start
  );

  const pileup = new Pileup(window, explained);
  const rows = reads.flatMap((read, index) =>
    read.end <= window.start || read.start > window.end ? [] : {
      read,
      differences: explained.has(read) ? 0 : differences[index].length,
      mismatches: explained.has(read) ? differences[index].map(({ start }) => start) : [],
    }
  );
  for (const mates of Map.groupBy(rows, ({ read }) => read.fragment).values()) {
    for (let i = 0; i < mates.length; i += 2) pileup.add(mates.slice(i, i + 2));
  }

  const background: Site[][] = [];
  for (
    let position = Math.max(window.start + 1, origin);
    position <= Math.min(window.end, last);
    position++
  ) {
    const ref = reference.bases[position - origin];
    const depth = pileup.sum(position, TALLY.oneMate) + pileup.sum(position, TALLY.bothMates);
    if (depth === 0 || !BASES.includes(ref)) continue;
    if (position % stride === 0) background.push(sitesAt(pileup, position, genome));
    const least = leastFragments(depth, minVaf);
    for (let base = 0; base < BASES.length; base++) {
      const alt = pileup.sum(position, TALLY.oneMate, base) + pileup.sum(position, TALLY.bothMates, base);
      if (BASES[base] !== ref && alt >= least) observations.push(observeSnv(pileup, position, base, genome));
    }
  }
  const looseEnds = findLooseEnds(window, reads.filter((read) => !explained.has(read)), depthAt);
  return { observations, background, looseEnds };
}

function readDepths(reads: AlignedRead[], origin: number, last: number): (position: number) => number {
  const depths = new Int32Array(last - origin + 2);
  for (const { start, end } of reads) {
    depths[start - origin]++;
    depths[end - origin + 1]--;
  }
  for (let i = 1; i < depths.length; i++) depths[i] += depths[i - 1];
  return (position) => depths[position - origin] ?? 0;
}

function sitesAt(pileup: Pileup, position: number, genome: Genome): Site[] {
  const [before, ref, after] = [-1, 0, 1].map((step) =>
    genome.bases(pileup.window.contig, position + step, position + step)
  );
  const fragments = (base?: number): [number, number] => [
    pileup.sum(position, TALLY.oneMate, base),
    pileup.sum(position, TALLY.bothMates, base),
  ];
  return [...BASES].filter((alt) => alt !== ref).map((alt) => {
    // Methylated cytosine decays to thymine, which no repair of the library undoes.
    const inCpg = ref + after + alt === "CGT" || before + ref + alt === "CGA";
    return {
      change: `${inCpg ? "CpG " : ""}${ref}>${alt}`,
      alt: fragments(BASES.indexOf(alt)),
      depth: fragments(),
    };
  });
}

function observeSnv(pileup: Pileup, position: number, base: number, genome: Genome): Observation {
  const edit = { start: position, end: position + 1, bases: BASES[base] };
  const candidate = toCandidate(pileup.window.contig, edit, genome);
  const sites = sitesAt(pileup, position, genome);
  const site = sites.find(({ change }) => change.endsWith(edit.bases))!;
  const own = (tally: number): number => pileup.sum(position, tally, base);
  const rest = (tally: number): number => pileup.sum(position, tally) - own(tally);
  const means = (tally: number): [number, number] => [
    own(tally) / (own(TALLY.forward) + own(TALLY.reverse)),
    rest(tally) / (rest(TALLY.forward) + rest(TALLY.reverse)),
  ];
  const refBase = BASES.indexOf(candidate.allele.ref);
  const ref = pileup.sum(position, TALLY.oneMate, refBase) + pileup.sum(position, TALLY.bothMates, refBase);
  const alt = site.alt[0] + site.alt[1];
  return {
    candidate,
    support: {
      ref,
      alt,
      other: site.depth[0] + site.depth[1] - ref - alt,
      altStrands: [own(TALLY.forward), own(TALLY.reverse)],
      restStrands: [rest(TALLY.forward), rest(TALLY.reverse)],
      baseQuality: own(TALLY.quality),
      splitReads: 0,
    },
    snv: {
      site,
      position: sites,
      homopolymerRate: homopolymerRate(candidate.allele, genome),
      quality: means(TALLY.quality),
      nearEnd: means(TALLY.nearEnd),
      differences: means(TALLY.differences),
    },
  };
}
