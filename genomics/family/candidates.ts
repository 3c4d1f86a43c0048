import {
  type FamilyAllele,
  type Fit,
  GENOTYPE_CALLS,
  type InheritanceMode,
  isCarrier,
  isSure,
  type MemberGenotype,
} from "../../contract/family_genotypes.ts";
import { compoundPairs } from "./compound_pairs.ts";
import { type Family, inheritanceOf } from "./inheritance.ts";

export interface GeneAllele extends FamilyAllele {
  genes: string[];
}

export interface Candidate {
  mode: InheritanceMode;
  fit: Fit;
  hit: GeneAllele;
  /** For a compound pair: its gene, and the other allele. */
  pair?: { gene: string; partner: GeneAllele };
}

/** What the proband's alleles may be, among alleles that hold whole genes. */
export function* candidatesAmong(alleles: GeneAllele[], family: Family): Generator<Candidate> {
  const byGene = new Map<string, GeneAllele[]>();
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

/** As `het 14/31`, with `?` after a doubtful one. */
export function genotypeCell(genotype: MemberGenotype): string {
  const { call, altDepth, depth } = genotype;
  if (call !== "ref" && !isCarrier(genotype)) return GENOTYPE_CALLS[call].toLowerCase();
  const reads = altDepth === undefined || depth === undefined ? "" : ` ${altDepth}/${depth}`;
  return `${call}${isSure(genotype) ? "" : "?"}${reads}`;
}
