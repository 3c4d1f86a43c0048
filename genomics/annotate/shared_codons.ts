import type { Allele, Effects, TranscriptEffect } from "../../contract/effects.ts";

/** The indexes of those calls of one sample that change a codon which another of them changes too. */
export function sharedCodons(calls: { allele: Allele; effects: Effects }[]): Set<number> {
  const callsByCodon = new Map<string, number[]>();
  calls.forEach(({ allele, effects }, index) => {
    for (const effect of effects.transcripts) {
      for (const residue of changedResidues(effect)) {
        const codon = `${allele.contig} ${effect.transcript} ${residue}`;
        callsByCodon.set(codon, [...callsByCodon.get(codon) ?? [], index]);
      }
    }
  });

  const shared = new Set<number>();
  for (const indexes of callsByCodon.values()) {
    const { position, ref, alt } = calls[indexes[0]].allele;
    const differs = ({ allele }: { allele: Allele }): boolean =>
      allele.position !== position || allele.ref !== ref || allele.alt !== alt;
    if (indexes.some((index) => differs(calls[index]))) indexes.forEach((index) => shared.add(index));
  }
  return shared;
}

function changedResidues({ proteinPosition, codons }: TranscriptEffect): number[] {
  const betweenCodons = codons?.startsWith("-");
  if (proteinPosition === undefined || betweenCodons) return [];
  const ends = proteinPosition.split("-").filter((end) => end !== "?").map(Number);
  return Array.from({ length: ends.at(-1)! - ends[0] + 1 }, (_, i) => ends[0] + i);
}
