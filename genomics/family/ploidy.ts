import { contigKey } from "../../contract/contigs.ts";
import type { Allele } from "../../contract/effects.ts";
import type { PedigreeMember } from "../../contract/family_genotypes.ts";
import { chromosomeOf } from "../cnv/sex_chromosomes.ts";
import { assemblyNamed } from "../formats/vcf/assemblies.ts";

/** How a site is inherited. The pseudoautosomal regions count as `autosome`. */
export type Linkage = "autosome" | "X" | "Y" | "MT";

export function linkageOf(
  { contig, position }: Pick<Allele, "contig" | "position">,
  assembly: string,
): Linkage {
  if (contigKey(contig) === "MT") return "MT";
  const site = { contig, start: position - 1, end: position };
  const chromosome = chromosomeOf(site, assemblyNamed(assembly)?.name ?? assembly);
  return chromosome === "other" ? "autosome" : chromosome;
}

/** Where the sex is unknown, the most that the person can have. */
export function ploidyOf(linkage: Linkage, sex: PedigreeMember["sex"]): 0 | 1 | 2 {
  if (linkage === "Y") return sex === "female" ? 0 : 1;
  return linkage === "MT" || linkage === "X" && sex === "male" ? 1 : 2;
}
