import type { Allele, Effects } from "../../contract/effects.ts";

/** The indexes of those calls of one sample that change a codon which another of them changes too. */
export function sharedCodons(calls: { allele: Allele; effects: Effects }[]): Set<number> {
  const shared = new Set<number>();
  const byContig = Map.groupBy(calls.keys(), (index) => calls[index].allele.contig);
  for (const indexes of byContig.values()) {
    const byTranscript = new Map<string, Map<number, number[]>>();
    for (const index of indexes) {
      for (const effect of calls[index].effects.transcripts) {
        // An insertion between two codons changes neither.
        if (effect.proteinPosition === undefined || effect.codons?.startsWith("-")) continue;
        let byResidue = byTranscript.get(effect.transcript);
        if (!byResidue) byTranscript.set(effect.transcript, byResidue = new Map());
        const [first, last] = residueRange(effect.proteinPosition);
        for (let residue = first; residue <= last; residue++) {
          const earlier = byResidue.get(residue);
          if (!earlier) byResidue.set(residue, [index]);
          else if (
            earlier.push(index) && earlier.some((other) => differ(calls[other].allele, calls[index].allele))
          ) {
            for (const one of earlier) shared.add(one);
          }
        }
      }
    }
  }
  return shared;
}

/** Of `12`, `12-14` or `?-14`. Both are NaN where neither end is known. */
export function residueRange(proteinPosition: string): [first: number, last: number] {
  const only = Number(proteinPosition);
  if (only > 0) return [only, only];
  const ends = proteinPosition.split("-").filter((end) => end !== "?").map(Number);
  return [ends.at(0) ?? NaN, ends.at(-1) ?? NaN];
}

function differ(a: Allele, b: Allele): boolean {
  return a.position !== b.position || a.ref !== b.ref || a.alt !== b.alt;
}
