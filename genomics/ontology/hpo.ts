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
  readonly #search: TextSearch<HpoTerm>;

  /** Nothing where HPO's terms are not installed. */
  static async open(reference: Reference): Promise<Hpo | undefined> {
    const terms = await readSourceMap<HpoTerm>(reference, "hpo");
    return terms && new Hpo([...terms.values()], await readSourceMap(reference, "hpoGenes", TERM_GENES_PART));
  }

  private constructor(terms: HpoTerm[], genes?: Map<string, string[]>) {
    for (const term of terms) {
      for (const id of term.formerIds) if (!this.#terms.has(id)) this.#terms.set(id, term);
      this.#terms.set(term.id, term);
      for (const parent of term.parents) {
        this.#children.set(parent, [...this.#children.get(parent) ?? [], term]);
      }
    }
    this.#genes = genes;
    this.#search = new TextSearch(terms.map((term) => ({
      item: term,
      codes: [term.id, term.id.slice("HP:".length), ...term.formerIds],
      name: term.name,
      synonyms: term.synonyms,
    })));
  }

  /** A former id gives the term that took its place. */
  term(id: string): HpoTerm | undefined {
    return this.#terms.get(id);
  }

  search(text: string, limit: number): HpoTerm[] {
    return this.#search.search(text, limit);
  }

  /** The term itself and every more specific one. */
  withDescendants(id: string): HpoTerm[] {
    const term = this.term(id);
    const found = new Set(term ? [term] : []);
    for (const parent of found) for (const child of this.#children.get(parent.id) ?? []) found.add(child);
    return [...found];
  }

  /** The genes of a term and its descendants, sorted. Nothing where HPO's genes are not installed. */
  genesOf(id: string): string[] | undefined {
    const genes = this.#genes;
    if (!genes) return undefined;
    // The gene file may be of an earlier release, and use former ids.
    const ids = this.withDescendants(id).flatMap((term) => [term.id, ...term.formerIds]);
    return [...new Set(ids.flatMap((id) => genes.get(id) ?? []))].sort();
  }
}
