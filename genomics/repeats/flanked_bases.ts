/** Reference bases on each side of a repeat, by which a read is known to span it. */
export const FLANK = 10;

export interface Flanks {
  left: string;
  right: string;
}

/**
 * A read's own bases between the flanks, if it has both. Aligners clip or misplace a repeat whose length
 * differs from the reference's, so the CIGAR is no guide.
 */
export function flankedBases(read: string, { left, right }: Flanks): string | undefined {
  const leftAt = findFlank(read, left, 0);
  if (leftAt === undefined) return undefined;
  const from = leftAt + left.length;
  const to = findFlank(read, right, from);
  return to === undefined ? undefined : read.slice(from, to);
}

/** One mismatch is allowed, or a variant beside the repeat would hide the allele that carries it. */
function findFlank(read: string, flank: string, from: number): number | undefined {
  const exact = read.indexOf(flank, from);
  if (exact >= 0) return exact;
  let found: number | undefined;
  for (let at = from; at + flank.length <= read.length; at++) {
    let mismatches = 0;
    for (let i = 0; i < flank.length && mismatches < 2; i++) {
      if (read.charCodeAt(at + i) !== flank.charCodeAt(i)) mismatches++;
    }
    if (mismatches > 1) continue;
    if (found !== undefined) return undefined;
    found = at;
  }
  return found;
}
