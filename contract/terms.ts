import type { DetailFields } from "./api/sample_details.ts";

export const ONTOLOGIES = { hpo: "HPO", icd11: "ICD-11" } as const;
export type Ontology = keyof typeof ONTOLOGIES;

export const MIN_TERM_SEARCH = 3;

/** An HPO term or an ICD-11 code. Forms store the two under different keys. */
export interface Term {
  code: string;
  name: string | null;
}

export type StoredTerms = Pick<DetailFields, Ontology>;

export function readTerms(stored: StoredTerms[Ontology]): Term[] {
  return stored.map((term) =>
    "hpoId" in term
      ? { code: term.hpoId, name: term.hpoTermName }
      : { code: term.icd11Code, name: term.icd11Search }
  );
}

export function storeTerms<O extends Ontology>(ontology: O, terms: Term[]): StoredTerms[O] {
  return terms.map(({ code, name }) =>
    ontology === "hpo" ? { hpoId: code, hpoTermName: name } : { icd11Code: code, icd11Search: name }
  ) as StoredTerms[O];
}
