import { type AlignedRead, blockNear, clipLengths } from "./aligned_read.ts";
import { type Candidate, isUnderPrimer } from "./candidate.ts";

/** The part of a read that lies over a locus, clipped bases included. */
export interface ReadPart {
  read: AlignedRead;
  from: number;
  to: number;
  /** Reference position minus read offset, at each end of the part. */
  diagonals: number[];
  /** The two reads of a pair share this index. */
  fragment: number;
  /** Scored in its place. */
  standIn?: ReadPart;
}

const DEEP = 1000;
const STAND_IN_QUALITY = "?";

export function cutParts(
  reads: AlignedRead[],
  start: number,
  end: number,
): { parts: ReadPart[]; fragments: number } {
  const parts: ReadPart[] = [];
  const fragments = new Map<string | symbol, number>();
  for (const read of reads) {
    if (read.start > end) break;
    if (read.end < start) continue;
    const [left, right] = [start, end].map((position) => {
      const block = blockNear(read, position);
      return block.position - block.offset;
    });
    const [before, after] = clipLengths(read);
    // A clip that begins inside the locus may hold a whole insertion, so all of it is compared.
    const from = read.start > start && before > 0 ? 0 : Math.max(0, start - left);
    const to = read.end < end && after > 0 ? read.bases.length : Math.min(read.bases.length, end - right + 1);
    if (!fragments.has(read.fragment)) fragments.set(read.fragment, fragments.size);
    const diagonals = left === right ? [left] : [left, right];
    parts.push({ read, from, to, diagonals, fragment: fragments.get(read.fragment)! });
  }
  return { parts, fragments: fragments.size };
}

/** A primer anchors its read, unless an allele lies under it: it would then speak for the reference. */
export function dropPrimers(part: ReadPart, candidates: Candidate[]): void {
  const { read } = part;
  for (const candidate of candidates) {
    if (candidate.reach < read.start || candidate.allele.position > read.end) continue;
    if (!isUnderPrimer(candidate, read)) continue;
    const onLeft = candidate.allele.position < read.insertStart;
    const edge = onLeft ? read.insertStart : read.insertEnd + 1;
    const { position, offset } = blockNear(read, edge);
    if (onLeft) part.from = Math.max(part.from, offset + edge - position);
    else part.to = Math.min(part.to, offset + edge - position);
  }
}

/**
 * At great depth most parts are the same piece of the reference, and their qualities decide nothing, so one is
 * scored for all.
 */
export function shareStandIns(parts: ReadPart[], reference: string, origin: number): void {
  if (parts.length < DEEP) return;
  const standIns = new Map<string, ReadPart>();
  for (const part of parts) {
    const { read, from, to, diagonals } = part;
    const at = diagonals[0] - origin;
    if (diagonals.length > 1 || read.bases.slice(from, to) !== reference.slice(at + from, at + to)) continue;
    const key = `${at}:${from}:${to}`;
    if (!standIns.has(key)) {
      standIns.set(key, {
        ...part,
        read: { ...read, qualities: STAND_IN_QUALITY.repeat(read.bases.length) },
      });
    }
    part.standIn = standIns.get(key);
  }
}
