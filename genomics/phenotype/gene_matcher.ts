import { PHENOTYPIC_ABNORMALITY } from "../../contract/phenotype.ts";
import type { Hpo, HpoTerm } from "../ontology/hpo.ts";

export interface TermMatch {
  patientTerm: HpoTerm;
  geneTerm: HpoTerm;
  /** The most informative term that both are kinds of. It may be either of them. */
  ancestor: HpoTerm;
}

export interface GeneMatch {
  /** The share of the information in the patient's terms that the gene's terms explain, 0 to 1. */
  fit: number;
  matches: TermMatch[];
}

/** Compares a patient's terms with each gene's by Resnik's best match. */
export class GeneMatcher {
  /** Those with a phenotype. A gene that has only a mode of inheritance can neither fit nor misfit. */
  readonly genes: ReadonlySet<string>;
  readonly #under = new Map<HpoTerm, Map<string, HpoTerm>>();

  constructor(private readonly hpo: Hpo) {
    const phenotypes = hpo.term(PHENOTYPIC_ABNORMALITY)
      ? hpo.withDescendants(PHENOTYPIC_ABNORMALITY)
      : hpo.terms;
    this.genes = new Set(phenotypes.flatMap((term) => hpo.ownGenes(term)));
  }

  /** The rarer a term is among genes, the more it tells. A term that no gene has tells nothing about genes. */
  information(term: HpoTerm): number {
    if (term.id === PHENOTYPIC_ABNORMALITY || term.parents.length === 0) return 0;
    const { size } = this.#genesUnder(term);
    return size === 0 ? 0 : Math.log((this.genes.size + 1) / size);
  }

  /** Every gene that has a phenotype, or nothing if the terms tell no gene from another. */
  match(patientTerms: HpoTerm[]): Map<string, GeneMatch> | undefined {
    const found = new Map(
      [...this.genes].map((gene): [string, GeneMatch] => [gene, { fit: 0, matches: [] }]),
    );
    let attainable = 0;
    for (const patientTerm of new Set(patientTerms)) {
      const ancestors = this.hpo.withAncestors(patientTerm.id)
        .map((ancestor) => ({ ancestor, information: this.information(ancestor) }))
        .filter(({ information }) => information > 0)
        .sort((a, b) => b.information - a.information);
      attainable += ancestors[0]?.information ?? 0;
      for (const { ancestor, information } of ancestors) {
        for (const [gene, geneTerm] of this.#genesUnder(ancestor)) {
          const match = found.get(gene)!;
          if (match.matches.at(-1)?.patientTerm === patientTerm) continue;
          match.fit += information;
          match.matches.push({ patientTerm, geneTerm, ancestor });
        }
      }
    }
    if (attainable === 0) return undefined;
    for (const match of found.values()) match.fit /= attainable;
    return found;
  }

  /** Each gene of a term or its descendants, with its own term that is nearest. */
  #genesUnder(ancestor: HpoTerm): Map<string, HpoTerm> {
    const known = this.#under.get(ancestor);
    if (known) return known;
    const genes = new Map<string, HpoTerm>();
    for (const term of this.hpo.withDescendants(ancestor.id)) {
      for (const gene of this.hpo.ownGenes(term)) {
        if (this.genes.has(gene) && !genes.has(gene)) genes.set(gene, term);
      }
    }
    this.#under.set(ancestor, genes);
    return genes;
  }
}
