import type { Hpo, HpoTerm } from "../ontology/hpo.ts";
import type { GeneMatcher } from "./gene_matcher.ts";
import type { GeneFits } from "./score_variant.ts";

/** How every gene fits one set of terms, as plain data. */
export interface PhenotypeProfile {
  /** The patient's first, under their current ids; then those that `matches` refers to. */
  terms: { code: string; name: string }[];
  patientTermCount: number;
  /** Codes that this release of HPO lacks, or has retired without a successor. */
  unknownCodes: string[];
  /** Absent if the terms tell no gene from another. */
  fits?: GeneFits;
  /** By symbol in upper case, three places in `terms` for each match: the patient's, the gene's, their ancestor. */
  matches: Record<string, number[]>;
}

export function phenotypeProfile(hpo: Hpo, matcher: GeneMatcher, codes: string[]): PhenotypeProfile {
  const patientTerms = [...new Set(codes.flatMap((code) => hpo.term(code) ?? []))];
  const places = new Map(patientTerms.map((term, place) => [term, place]));
  const placeOf = (term: HpoTerm): number => places.get(term) ?? places.set(term, places.size).size - 1;
  const genes = [...matcher.match(patientTerms) ?? []];
  const byGene: GeneFits["byGene"] = {};
  const matches: PhenotypeProfile["matches"] = {};
  for (const [gene, match] of genes) {
    byGene[gene.toUpperCase()] = Number(match.fit.toFixed(4));
    matches[gene.toUpperCase()] = match.matches
      .flatMap(({ patientTerm, geneTerm, ancestor }) => [patientTerm, geneTerm, ancestor].map(placeOf));
  }
  const unknown = genes.reduce((sum, [, { fit }]) => sum + fit, 0) / genes.length;
  return {
    terms: [...places.keys()].map(({ id, name }) => ({ code: id, name })),
    patientTermCount: patientTerms.length,
    unknownCodes: codes.filter((code) => !hpo.term(code)),
    fits: genes.length > 0 ? { byGene, unknown } : undefined,
    matches,
  };
}
