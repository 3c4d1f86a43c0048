import type { DetailsChange } from "../../contract/api/sample_details.ts";
import { type Ontology, readTerms, type StoredTerms, storeTerms, type Term } from "../../contract/terms.ts";
import type { Actor } from "../accounts/actor.ts";
import { Refused } from "../errors.ts";
import type { Services } from "../services.ts";
import { openVocabularies } from "./vocabularies.ts";

interface Selection {
  /** Absent for a patient's card, which may draw on any reference of the workspace. */
  sampleId?: number;
  stored?: StoredTerms;
  chosen: Pick<DetailsChange, Ontology>;
}

const KINDS = { hpo: "HPO term", icd11: "ICD-11 code" };

/**
 * The chosen HPO terms and ICD-11 codes with their names: the reference's where it has that vocabulary, else
 * the caller's. A selection that was not sent stays absent.
 */
export async function nameTerms(
  services: Services,
  actor: Actor,
  { sampleId, stored, chosen }: Selection,
): Promise<Partial<StoredTerms>> {
  async function name<O extends Ontology>(ontology: O): Promise<StoredTerms[O] | undefined> {
    if (chosen[ontology] === undefined) return undefined;
    const terms = readTerms((chosen[ontology] ?? []) as StoredTerms[O]);
    // A term that is stored already is kept as it is, even if a later release has dropped it.
    const kept = new Map(readTerms(stored?.[ontology] ?? []).map((term) => [term.code, term]));
    const vocabularies = terms.every(({ code }) => kept.has(code))
      ? []
      : await openVocabularies(services, actor, ontology, sampleId);
    const named = terms.map((term): Term => {
      const found = kept.get(term.code) ??
        (vocabularies.length > 0 ? vocabularies.map((one) => one.find(term.code)).find(Boolean) : term);
      if (found) return { code: found.code, name: found.name || term.name || null };
      const lacking = sampleId ? "The workflow's reference has no" : "No reference of this workspace has the";
      throw new Refused("invalid", `${lacking} ${KINDS[ontology]} ${term.code}.`);
    });
    return storeTerms(ontology, [...new Map(named.map((term) => [term.code, term])).values()]);
  }
  return { hpo: await name("hpo"), icd11: await name("icd11") };
}
