import type { Allele } from "../../../contract/effects.ts";
import { MIN_BASE_QUALITY } from "../cut_offs.ts";
import { type AlignedRead, blockNear, qualityAt } from "./aligned_read.ts";
import { noSupport, type Support } from "./call.ts";

/** Counts the bases aligned at an SNV. Mates that disagree are left out. */
export function countSnv({ position, ref, alt }: Allele, reads: AlignedRead[]): Support {
  const support = noSupport();
  const fragments = new Map<string | symbol, string | null>();
  for (const read of reads) {
    if (read.start > position) break;
    if (read.end < position || position < read.insertStart || position > read.insertEnd) continue;
    const block = blockNear(read, position);
    let base = "*";
    if (position < block.position + block.length) {
      const offset = block.offset + position - block.position;
      if (qualityAt(read, offset) < MIN_BASE_QUALITY) continue;
      base = read.bases[offset];
      if (base === alt) support.baseQuality += qualityAt(read, offset);
    }
    support[base === alt ? "altStrands" : "restStrands"][Number(read.reverse)]++;
    const mate = fragments.get(read.fragment);
    fragments.set(read.fragment, mate === undefined || mate === base ? base : null);
  }
  for (const base of fragments.values()) {
    if (base !== null) support[base === alt ? "alt" : base === ref ? "ref" : "other"]++;
  }
  return support;
}
