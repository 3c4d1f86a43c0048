import type { Reference } from "../reference/open_reference.ts";
import { readSourceMap } from "../reference/source_map.ts";
import { TERM_GENES_PART } from "./compile_hpo_links.ts";
import type { HpoTerm } from "./compile_hpo_terms.ts";
import { TextSearch } from "./text_search.ts";

export type { HpoTerm };

/** The Human Phenotype Ontology of one reference version, in memory: open it once and keep it. */
export class Hpo {
  readonly #terms = new Map<string, HpoTerm>();
  readonly #children = new Map<string, HpoTerm[]>();
  readonly #genes?: Map<string, string[]>;
  #search?: TextSearch<HpoTerm>;

  /** Nothing where HPO's terms are not installed. */
  static async open(reference: Reference): Promise<Hpo | undefined> {
    const terms = await readSourceMap<HpoTerm>(reference, "hpo");
    return terms && new Hpo([...terms.values()], await readSourceMap(reference, "hpoGenes", TERM_GENES_PART));
  }

  constructor(readonly terms: HpoTerm[], genes?: Map<string, string[]>) {
    for (const term of terms) {
      for (const id of term.formerIds) if (!this.#terms.has(id)) this.#terms.set(id, term);
      this.#terms.set(term.id, term);
      for (const parent of term.parents) {
        this.#children.set(parent, [...this.#children.get(parent) ?? [], term]);
      }
    }
    this.#genes = genes;
  }

  /** A former id gives the term that took its place. */
  term(id: string): HpoTerm | undefined {
    return this.#terms.get(id);
  }

  search(text: string, limit: number): HpoTerm[] {
    this.#search ??= new TextSearch(this.terms.map((term) => ({
      item: term,
      codes: [term.id, term.id.slice("HP:".length), ...term.formerIds],
      name: term.name,
      synonyms: term.synonyms,
    })));
    return this.#search.search(text, limit);
  }

  /** The term itself and every more specific one, the nearest first. */
  withDescendants(id: string): HpoTerm[] {
    const term = this.term(id);
    const found = new Set(term ? [term] : []);
    for (const parent of found) for (const child of this.#children.get(parent.id) ?? []) found.add(child);
    return [...found];
  }

  /** The term itself and every more general one, the nearest first. */
  withAncestors(id: string): HpoTerm[] {
    const term = this.term(id);
    const found = new Set(term ? [term] : []);
    for (const { parents } of found) {
      for (const parent of parents.flatMap((id) => this.term(id) ?? [])) found.add(parent);
    }
    return [...found];
  }

  /** The genes that are linked to this very term. */
  ownGenes({ id, formerIds }: HpoTerm): string[] {
    // The gene file may be of an earlier release, and use former ids.
    return [id, ...formerIds].flatMap((id) => this.#genes?.get(id) ?? []);
  }

  /** The genes of a term and its descendants, sorted. Nothing where HPO's genes are not installed. */
  genesOf(id: string): string[] | undefined {
    return this.#genes &&
      [...new Set(this.withDescendants(id).flatMap((term) => this.ownGenes(term)))].sort();
  }
}
