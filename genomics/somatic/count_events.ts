import type { Genome } from "../genome/genome.ts";
import type { AlignedRead } from "../pipeline/calling/aligned_read.ts";
import { depthOf, type Support } from "../pipeline/calling/call.ts";
import { cluster } from "../pipeline/calling/call_window.ts";
import { type Candidate, growth, isSnv, overlap } from "../pipeline/calling/candidate.ts";
import { countLocus } from "../pipeline/calling/count_locus.ts";
import { buildLocus, type Haplotype, type Locus } from "../pipeline/calling/locus.ts";
import { MIN_BASE_QUALITY } from "../pipeline/cut_offs.ts";

export interface CountedEvent {
  candidate: Candidate;
  support: Support;
}

/** For a read that carries an event: whether the event accounts for the mismatch at an offset and position. */
export type Explained = Map<AlignedRead, ((offset: number, position: number) => boolean)[]>;

const FLANK = 25;
const LONG_REPEAT = 10;
const ANCHOR = 3;
const MOST_EVENTS = 12;

/** Aligns the reads again to the haplotypes of nearby events, and counts those that are `worthy` of a call. */
export function countEvents(
  { events, standing }: { events: Candidate[]; standing: Candidate[] },
  reads: AlignedRead[],
  genome: Genome,
  worthy: (event: CountedEvent) => boolean,
): { counted: CountedEvent[]; explained: Explained } {
  const counted: CountedEvent[] = [];
  const explained: Explained = new Map();
  for (const { start, end, members } of cluster(events)) {
    const snvs = standing.filter(({ reach }) => reach >= start - FLANK && reach <= end + FLANK);
    // A long cluster is many loci in a row, each with a claim to its own events.
    let candidates = members.slice(0, MOST_EVENTS * Math.ceil((end - start + 1) / 50));
    while (true) {
      const locus = buildLocus([...candidates, ...snvs], reads, genome);
      const all = candidates.map((candidate) => ({ candidate, support: countEvent(locus, candidate) }));
      const kept = all.filter((event) => depthOf(event.support) > 0 && worthy(event));
      // A read that fits two overlapping events counts for neither, so the rarer is tried only until it fails.
      const rivals = all.filter((event, rank) =>
        !kept.includes(event) &&
        [...all.slice(0, rank), ...kept].some((other) => overlap(other.candidate, event.candidate))
      );
      if (rivals.length === 0) {
        counted.push(...kept);
        explain(locus, new Set(kept.map(({ candidate }) => candidate)), explained);
        break;
      }
      candidates = all.filter((event) => !rivals.includes(event)).map(({ candidate }) => candidate);
    }
  }
  return { counted, explained };
}

/**
 * Only a read across the whole of a duplication shows that it is absent, but any read across its junction shows
 * that it is there. So it is held against the fragments that cross one point.
 */
function countEvent(locus: Locus, candidate: Candidate): Support {
  const support = countLocus(locus, candidate, []);
  const { allele: { position }, reach, edit } = candidate;
  if (growth(edit) < LONG_REPEAT || reach - position < LONG_REPEAT) return support;
  const [fewer, more] = [position, reach].map((point) => {
    const crossing = locus.parts.filter(({ read }) =>
      Math.max(read.start + ANCHOR, read.insertStart - 1) <= point &&
      point <= Math.min(read.end - ANCHOR, read.insertEnd)
    );
    return new Set(crossing.map(({ fragment }) => fragment)).size;
  }).sort((a, b) => a - b);
  const undecided = (fewer > more / 10 ? fewer : more) - depthOf(support);
  return { ...support, ref: support.ref + Math.max(0, undecided) };
}

function explain({ parts, haplotypes }: Locus, events: Set<Candidate>, explained: Explained): void {
  const carriers = haplotypes.filter(({ alleles }) => alleles.some((allele) => events.has(allele)));
  const rest = haplotypes.filter((haplotype) => !carriers.includes(haplotype));
  if (carriers.length === 0) return;
  parts.forEach(({ read }, index) => {
    const best = (among: Haplotype[]): Haplotype =>
      among.reduce((most, next) => next.scores[index] > most.scores[index] ? next : most);
    const { alleles, scores, sequence, placements } = best(carriers);
    if (scores[index] - best(rest).scores[index] < MIN_BASE_QUALITY) return;
    const own = alleles.filter((allele) => events.has(allele));
    const accounts = (offset: number, position: number): boolean =>
      own.some(({ edit }) => position >= edit.start && position < edit.end) ||
      (read.bases[offset] === sequence[offset + placements[index]] &&
        !alleles.some((allele) => isSnv(allele) && allele.reach === position));
    explained.set(read, [...explained.get(read) ?? [], accounts]);
  });
}
