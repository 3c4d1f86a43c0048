import { type Candidate, compatible, competes, isSnv } from "../pipeline/calling/candidate.ts";
import { adding, applyEdits, type Haplotype, type Locus, score } from "../pipeline/calling/locus.ts";

/**
 * The locus with an allele put on the reference and on each `called` haplotype, so that the reads against it can be
 * counted though none supports it. A haplotype that spells the same sequence otherwise gives way.
 */
export function withAllele(
  locus: Locus,
  candidate: Candidate,
  { called, neighbours }: { called: Haplotype[]; neighbours: Candidate[] },
): Locus {
  const { haplotypes, origin, parts } = locus;
  const [reference] = haplotypes;
  const spellings = new Map<string, Candidate[]>();
  const sequenceOf = (alleles: Candidate[]): string => applyEdits(reference.sequence, origin, alleles);
  // What one relative has as a deletion and an SNV, another may have as one complex change.
  const companions = neighbours.filter((other) =>
    isSnv(other) !== isSnv(candidate) && !competes(other, candidate)
  );
  for (const { alleles } of [reference, ...called]) {
    const plain = put(alleles, candidate);
    spellings.set(sequenceOf(plain), plain);
    for (const joint of companions.map((other) => put(plain, other))) {
      const sequence = sequenceOf(joint);
      if (called.some((haplotype) => haplotype.sequence === sequence)) spellings.set(sequence, joint);
    }
  }
  spellings.delete(reference.sequence);
  const added = [...spellings].map(([sequence, alleles]) => score(alleles, sequence, origin, parts));
  return {
    ...locus,
    haplotypes: [...haplotypes.filter(({ sequence }) => !spellings.has(sequence)), ...added],
  };
}

/** In place of its alternatives: a gain and a loss in one repeat would add up to a third length. */
function put(alleles: Candidate[], candidate: Candidate): Candidate[] {
  const kept = alleles.filter((other) =>
    compatible(other.edit, candidate.edit) && !competes(other, candidate)
  );
  return adding(kept, candidate);
}
