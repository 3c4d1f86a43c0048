import type { CallRank, SamplePhenotype } from "../../contract/api/phenotype.ts";
import type { VariantRow } from "../../contract/api/variants.ts";
import type { Term } from "../../contract/terms.ts";

export function termName({ code, name }: Term): string {
  return name ?? code;
}

export function whoseTerms({ source }: SamplePhenotype): string {
  return `the ${source}'s HPO terms`;
}

export function leftOutWords({ unknownTerms }: SamplePhenotype): string {
  if (unknownTerms.length === 0) return "";
  return `Left out, as unknown to the reference's HPO: ${unknownTerms.map(termName).join(", ")}.`;
}

/** The gene that gave the score, as the row spells it. */
export function rankedGene({ geneConsequences }: VariantRow, rank: CallRank): string | undefined {
  return geneConsequences.find(({ gene }) => gene.toUpperCase() === rank.gene)?.gene;
}
