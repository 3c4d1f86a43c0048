import type { Genome } from "../genome/genome.ts";
import { type Candidate, growth, overlap } from "../pipeline/calling/candidate.ts";

export interface Sighted {
  candidate: Candidate;
  reads: number;
}

const MISREAD_SHARE = 0.05;
const MISREAD_BASES = 2;

/**
 * Leaves out each event that is a far commoner one with a sequencing error in or beside it. Reads that end before
 * the wrong base would fit both, and count for neither. `events` come the commonest first.
 */
export function dropMisreadings(events: Sighted[], genome: Genome): Sighted[] {
  return events.filter(({ candidate, reads }) =>
    !events.some((other) =>
      reads < MISREAD_SHARE * other.reads && areAlike(candidate, other.candidate, genome)
    )
  );
}

function areAlike(a: Candidate, b: Candidate, genome: Genome): boolean {
  if (growth(a.edit) !== growth(b.edit) || !overlap(a, b)) return false;
  const [start, end] = [Math.min(a.edit.start, b.edit.start), Math.max(a.edit.end, b.edit.end)];
  const [one, other] = [a, b].map(({ allele: { contig }, edit }) =>
    genome.bases(contig, start, edit.start - 1) + edit.bases + genome.bases(contig, edit.end, end)
  );
  return [...one].filter((base, index) => base !== other[index]).length <= MISREAD_BASES;
}
