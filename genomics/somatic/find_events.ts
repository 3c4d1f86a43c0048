import type { Genome } from "../genome/genome.ts";
import type { AlignedRead } from "../pipeline/calling/aligned_read.ts";
import {
  type Candidate,
  type Edit,
  isSnv,
  isUnderPrimer,
  toCandidate,
} from "../pipeline/calling/candidate.ts";
import type { Difference } from "./differences.ts";
import { dropMisreadings, type Sighted } from "./drop_misreadings.ts";

export interface EventSearch {
  contig: string;
  reads: AlignedRead[];
  /** Those of each read. */
  differences: Difference[][];
  /** The number of reads over a position. */
  depthAt: (position: number) => number;
  minVaf: number;
  genome: Genome;
}

/** The aligner spells a delins as gaps and mismatches, with chance matches of up to this length between. */
const CHANCE_MATCH = 8;
/** An SNV this common, with clean reads around it, is an allele of its own beside any indel. */
const STANDING_FRACTION = 0.02;

/**
 * The indels, delins and multi-base substitutions that the reads show, the best supported first, and the SNVs that
 * are common enough to be mistaken for part of one.
 */
export function findEvents(search: EventSearch): { events: Candidate[]; standing: Candidate[] } {
  const { contig, reads, differences, depthAt, minVaf, genome } = search;
  const mismatches = countMismatches(reads, differences);
  const standing = new Map(
    [...mismatches].filter(([, { edit, all, clean }]) =>
      clean >= Math.max(3, STANDING_FRACTION * depthAt(edit.start), all / 5)
    ),
  );

  const sightings = new Map<string, { edit: Edit; read: AlignedRead; count: number }>();
  differences.forEach((own, index) => {
    if (own.length === 0 || (own.length === 1 && isMismatch(own[0]))) return;
    for (const group of groupsOf(own, (difference) => standing.has(keyOf(difference)))) {
      const [edit, read] = [join(group, contig, genome), reads[index]];
      const key = `${edit.start}:${edit.end}:${edit.bases}:${read.insertStart}:${read.insertEnd}`;
      sightings.set(key, { edit, read, count: (sightings.get(key)?.count ?? 0) + 1 });
    }
  });

  const found = new Map<string, Sighted>();
  for (const { edit, read, count } of [...sightings.values()].sort((a, b) => b.count - a.count)) {
    if (!/^[ACGT]*$/.test(edit.bases)) continue;
    const candidate = toCandidate(contig, edit, genome);
    if (isSnv(candidate) || candidate.allele.ref === candidate.allele.alt || isUnderPrimer(candidate, read)) {
      continue;
    }
    const entry = found.get(candidate.key) ?? { candidate, reads: 0 };
    entry.reads += count;
    found.set(candidate.key, entry);
  }
  const common = [...found.values()]
    // The aligner shows an event in only some of the reads that carry it.
    .filter(({ candidate, reads: count }) => count >= Math.max(2, minVaf / 5 * depthAt(candidate.edit.start)))
    .sort((a, b) => b.reads - a.reads);
  const events = dropMisreadings(common, genome).map(({ candidate }) => candidate);
  return { events, standing: [...standing.values()].map(({ edit }) => toCandidate(contig, edit, genome)) };
}

function countMismatches(
  reads: AlignedRead[],
  differences: Difference[][],
): Map<number, { edit: Edit; all: number; clean: number }> {
  const counts = new Map<number, { edit: Edit; all: number; clean: number }>();
  differences.forEach((own, index) =>
    own.forEach((edit, at) => {
      if (!isMismatch(edit) || !"ACGT".includes(edit.bases)) return;
      const count = counts.get(keyOf(edit)) ?? { edit, all: 0, clean: 0 };
      if (count.all++ === 0) counts.set(keyOf(edit), count);
      const before = edit.start - (own[at - 1]?.end ?? reads[index].start);
      const after = (own[at + 1]?.start ?? reads[index].end + 1) - edit.end;
      if (Math.min(before, after) > CHANCE_MATCH) count.clean++;
    })
  );
  return counts;
}

/** The runs of a read's differences that may each be one event, other than lone mismatches. */
function groupsOf(differences: Difference[], stands: (mismatch: Difference) => boolean): Difference[][] {
  return runsOf(differences, CHANCE_MATCH).flatMap((run) => {
    const novel = run.map((difference) => !isMismatch(difference) || !stands(difference));
    const core = run.slice(novel.indexOf(true), novel.lastIndexOf(true) + 1);
    const dense = core.length >= 5 && 2 * core.length > core.at(-1)!.end - core[0].start;
    if (dense || !run.every(isMismatch)) return [core];
    // Substitutions are one event where they can share a codon.
    return runsOf(run, 1).filter(({ length }) => length > 1);
  });
}

function runsOf(differences: Difference[], longestMatch: number): Difference[][] {
  const runs: Difference[][] = [];
  for (const [index, difference] of differences.entries()) {
    if (index > 0 && difference.start - differences[index - 1].end <= longestMatch) {
      runs.at(-1)!.push(difference);
    } else runs.push([difference]);
  }
  return runs;
}

function join([first, ...rest]: Edit[], contig: string, genome: Genome): Edit {
  let { end, bases } = first;
  for (const next of rest) {
    bases += genome.bases(contig, end, next.start - 1) + next.bases;
    end = next.end;
  }
  return { start: first.start, end, bases };
}

function isMismatch({ offset }: Difference): boolean {
  return offset !== undefined;
}

function keyOf({ start, bases }: Edit): number {
  return 5 * start + "ACGT".indexOf(bases);
}
