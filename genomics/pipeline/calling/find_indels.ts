import type { Genome } from "../../genome/genome.ts";
import { MIN_ALT_FRACTION, MIN_ALT_READS } from "../cut_offs.ts";
import type { AlignedRead } from "./aligned_read.ts";
import { type Candidate, type Edit, toCandidate } from "./candidate.ts";
import { findClippedIndels, type Sighting } from "./find_clipped_indels.ts";

/** The indels that reads show, as gaps or as clipped ends, the best supported first. `reads` are sorted. */
export function findIndels(contig: string, reads: AlignedRead[], genome: Genome): Candidate[] {
  const sightings = [...findGaps(reads), ...findClippedIndels(contig, reads, genome)]
    .filter(({ edit }) => /^[ACGT]*$/.test(edit.bases))
    .sort((a, b) => b.reads - a.reads);
  const found = new Map<string, { candidate: Candidate; reads: number }>();
  for (const sighting of sightings) {
    const candidate = toCandidate(contig, sighting.edit, genome);
    const entry = found.get(candidate.key) ?? { candidate, reads: 0 };
    entry.reads += sighting.reads;
    found.set(candidate.key, entry);
  }
  return [...found.values()]
    .filter(({ candidate, reads: count }) =>
      count >= MIN_ALT_READS &&
      count >= leastShare(candidate.edit) * depthAt(reads, candidate.allele.position)
    )
    .sort((a, b) => b.reads - a.reads)
    .map(({ candidate }) => candidate);
}

/** The aligner shows a long indel in only some of the reads that carry it. */
function leastShare({ start, end, bases }: Edit): number {
  return end - start + bases.length >= 10 ? MIN_ALT_FRACTION / 3 : MIN_ALT_FRACTION;
}

function findGaps(reads: AlignedRead[]): Sighting[] {
  const gaps = new Map<string, Sighting>();
  for (const { blocks, bases } of reads) {
    for (let i = 1; i < blocks.length; i++) {
      const [before, after] = [blocks[i - 1], blocks[i]];
      const edit: Edit = {
        start: before.position + before.length,
        end: after.position,
        bases: bases.slice(before.offset + before.length, after.offset),
      };
      const key = `${edit.start}:${edit.end}:${edit.bases}`;
      gaps.set(key, { edit, reads: (gaps.get(key)?.reads ?? 0) + 1 });
    }
  }
  return [...gaps.values()];
}

function depthAt(reads: AlignedRead[], position: number): number {
  let depth = 0;
  for (const read of reads) {
    if (read.start > position) break;
    if (read.end >= position) depth++;
  }
  return depth;
}
