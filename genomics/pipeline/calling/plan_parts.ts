import { basesIn, type Target } from "../targets.ts";

const WINDOW_BASES = 2000;
const PARTS = 16;
const MAX_PART_BASES = 2_000_000;

/**
 * Cuts sorted regions into parts to call side by side, each on one contig. The cuts depend on the regions alone,
 * so the calls do not change with the number of threads.
 */
export function planParts(regions: Target[]): Target[][] {
  const total = basesIn(regions);
  const size = Math.min(MAX_PART_BASES, Math.max(WINDOW_BASES, Math.ceil(total / PARTS)));
  const parts: Target[][] = [];
  let filled = 0;
  for (const region of regions) {
    for (const piece of cut(region, size)) {
      if (filled >= size || parts.at(-1)?.[0].contig !== piece.contig) {
        parts.push([]);
        filled = 0;
      }
      parts.at(-1)!.push(piece);
      filled += piece.end - piece.start;
    }
  }
  return parts;
}

/** The stretches of a part whose reads are held in memory at once. */
export function windowsOf(part: Target[]): Target[] {
  return part.flatMap((region) => cut(region, WINDOW_BASES));
}

function cut({ contig, start, end }: Target, size: number): Target[] {
  return Array.from({ length: Math.ceil((end - start) / size) }, (_, index) => ({
    contig,
    start: start + index * size,
    end: Math.min(end, start + (index + 1) * size),
  }));
}
