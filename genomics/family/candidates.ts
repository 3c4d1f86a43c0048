import type { FamilyAllele, Fit, InheritanceMode } from "../../contract/family_genotypes.ts";
import { compoundPairs } from "./compound_pairs.ts";
import { type Family, inheritanceOf } from "./inheritance.ts";

export interface GeneAllele extends FamilyAllele {
  genes: string[];
}

export interface Candidate<Hit> {
  mode: InheritanceMode;
  fit: Fit;
  hit: Hit;
  /** For a compound pair: its gene, and the other allele. */
  pair?: { gene: string; partner: Hit };
}

/** What the proband's alleles may be, among alleles that hold whole genes. */
export function* candidatesAmong<Hit extends GeneAllele>(
  alleles: Hit[],
  family: Family,
): Generator<Candidate<Hit>> {
  const byGene = new Map<string, Hit[]>();
  for (const hit of alleles) {
    for (const [mode, fit] of Object.entries(inheritanceOf(hit, family))) {
      yield { mode: mode as InheritanceMode, fit, hit };
    }
    for (const gene of hit.genes) if (!byGene.get(gene)?.push(hit)) byGene.set(gene, [hit]);
  }
  for (const [gene, inGene] of byGene) {
    for (const { hits: [hit, partner], fit } of compoundPairs(inGene, family)) {
      yield { mode: "compound", fit, hit, pair: { gene, partner } };
    }
  }
}
