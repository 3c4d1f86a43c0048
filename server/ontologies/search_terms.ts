import type { TermSearch } from "../../contract/api/pickers.ts";
import { MIN_TERM_SEARCH } from "../../contract/terms.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Services } from "../services.ts";
import { type NamedTerm, openVocabularies } from "./vocabularies.ts";

/** A text that is too short finds nothing, but loads the ontology, so a picker can be ready before typing starts. */
export async function searchTerms(
  services: Services,
  actor: Actor,
  { ontology, search = "", sampleId, first = [], page = 1, pageSize = 30 }: TermSearch,
): Promise<{ installed: boolean; terms: NamedTerm[]; total: number }> {
  const vocabularies = await openVocabularies(services, actor, ontology, sampleId);
  const matches = search.length < MIN_TERM_SEARCH ? [] : vocabularies.flatMap((one) => one.search(search));
  const found = [...new Map(matches.map((term) => [term.code, term])).values()];
  const chosen = new Set(first);
  const ordered = [true, false].flatMap((wanted) => found.filter(({ code }) => chosen.has(code) === wanted));
  return {
    installed: vocabularies.length > 0,
    terms: ordered.slice((page - 1) * pageSize, page * pageSize),
    total: found.length,
  };
}
