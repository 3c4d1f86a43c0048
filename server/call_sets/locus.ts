import { contigKey, contigRank } from "../../contract/contigs.ts";

/** Positions per contig. */
export const CONTIG_STRIDE = 2 ** 31;

const OTHER_CONTIGS = contigRank("other");
const OTHER_CONTIG_SLOTS = 2 ** 21;

/** A place as one number, in karyotype order. Other contigs follow, each in a slot that its name decides. */
export function locus(contig: string, position: number): number {
  const rank = contigRank(contig);
  return (rank < OTHER_CONTIGS ? rank : rank + slot(contigKey(contig))) * CONTIG_STRIDE + position;
}

function slot(name: string): number {
  let hash = 0x811c9dc5;
  for (const character of name) hash = Math.imul(hash ^ character.codePointAt(0)!, 0x01000193);
  return (hash >>> 0) % OTHER_CONTIG_SLOTS;
}
