import type { Genome } from "../../genome/genome.ts";
import { type AlignedRead, clipLengths, qualityAt } from "./aligned_read.ts";
import { type Edit, growth } from "./candidate.ts";

export interface Sighting {
  edit: Edit;
  reads: number;
}

/** How far from a clip its bases are looked for: the longest deletion or duplication that can be found. */
export const LONGEST_INDEL = 150;
const SHORTEST_CLIP = 5;
const SEED = 12;
const MAX_MISMATCH_SHARE = 0.1;

/**
 * A gap of some 15 bases or more often costs the aligner more than dropping the rest of the read. Reads clipped
 * at one place are stacked, and where their consensus meets the reference again, an indel lies between.
 */
export function findClippedIndels(contig: string, reads: AlignedRead[], genome: Genome): Sighting[] {
  // By the last aligned position; negative for clips on the left.
  const stacks = new Map<number, AlignedRead[]>();
  for (const read of reads) {
    const [left, right] = clipLengths(read);
    if (left < SHORTEST_CLIP && right < SHORTEST_CLIP) continue;
    for (
      const key of [
        ...left >= SHORTEST_CLIP ? [-read.start] : [],
        ...right >= SHORTEST_CLIP ? [read.end] : [],
      ]
    ) {
      if (!stacks.get(key)?.push(read)) stacks.set(key, [read]);
    }
  }

  const sightings: Sighting[] = [];
  for (const [key, stack] of stacks) {
    const direction = key > 0 ? 1 : -1;
    const clip = { contig, at: Math.abs(key), direction, clipped: consensus(stack, direction) } as const;
    const edit = placeClip(clip, genome, LONGEST_INDEL);
    // Back on the same diagonal, the clip came from mismatches.
    if (edit && growth(edit) !== 0) sightings.push({ edit, reads: stack.length });
  }
  return sightings;
}

/** The edit after which clipped bases, read away from the last aligned position `at`, match the reference again. */
export function placeClip(
  { contig, at, direction, clipped }: { contig: string; at: number; direction: 1 | -1; clipped: string },
  genome: Genome,
  longest: number,
): Edit | undefined {
  if (clipped.length < SEED) return undefined;
  const far = longest + clipped.length;
  // A clip on the left is the mirror image of one on the right.
  const [behind, ahead] = direction > 0
    ? [genome.bases(contig, at - longest + 1, at), genome.bases(contig, at + 1, at + far)]
    : [genome.bases(contig, at, at + longest - 1), genome.bases(contig, at - far, at - 1)].map(reversed);
  const jump = findJump(clipped, behind, ahead);
  if (!jump) return undefined;
  return direction > 0
    ? { start: at + 1, end: at + 1 + jump.skipped, bases: jump.inserted }
    : { start: at - jump.skipped, end: at, bases: reversed(jump.inserted) };
}

/** The clipped bases, read away from the aligned part, by a vote weighted by quality. */
function consensus(stack: AlignedRead[], direction: 1 | -1): string {
  const votes: number[][] = [];
  for (const read of stack) {
    const length = clipLengths(read)[direction > 0 ? 1 : 0];
    const first = direction > 0 ? read.bases.length - length : length - 1;
    for (let i = 0; i < length; i++) {
      const offset = first + i * direction;
      const base = "ACGT".indexOf(read.bases[offset]);
      votes[i] ??= [0, 0, 0, 0];
      if (base >= 0) votes[i][base] += qualityAt(read, offset);
    }
  }
  return votes.map((column) => "ACGT"[column.indexOf(Math.max(...column))]).join("");
}

/** What must be inserted and skipped for the clipped bases to continue on the reference. */
function findJump(
  clipped: string,
  behind: string,
  ahead: string,
): { inserted: string; skipped: number } | undefined {
  const reference = behind + ahead;
  for (let unplaced = 0; unplaced + SEED <= clipped.length; unplaced++) {
    const seed = clipped.slice(unplaced, unplaced + SEED);
    let best: { jump: number; cost: number } | undefined;
    for (let at = reference.indexOf(seed); at >= 0; at = reference.indexOf(seed, at + 1)) {
      let mismatches = 0;
      for (let i = unplaced; i < clipped.length; i++) {
        if (clipped[i] !== reference[at + i - unplaced]) mismatches++;
      }
      const jump = at - behind.length;
      // Among equal matches, the shortest jump.
      const cost = mismatches + Math.abs(jump) / reference.length;
      const fits = mismatches <= MAX_MISMATCH_SHARE * (clipped.length - unplaced);
      if (fits && (!best || cost < best.cost)) best = { jump, cost };
    }
    if (!best) continue;
    const repeated = best.jump < 0 ? behind.slice(best.jump) : "";
    return { inserted: clipped.slice(0, unplaced) + repeated, skipped: Math.max(0, best.jump) };
  }
}

function reversed(bases: string): string {
  return [...bases].reverse().join("");
}
