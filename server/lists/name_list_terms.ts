import { type Ontology, type StoredTerms, storeTerms } from "../../contract/terms.ts";
import { InputError } from "../../genomics/formats/input_error.ts";
import type { ListRecord } from "../../genomics/formats/table/read_records.ts";
import type { Actor } from "../accounts/actor.ts";
import { nameTerms } from "../ontologies/name_terms.ts";
import type { Services } from "../services.ts";
import { checkRow } from "./plan.ts";

const MAX_CODES = 5000;

/**
 * Each record's values, with its codes as named terms. An unknown code becomes an error of its record.
 * It reads references through the database, so it must come before the transaction.
 */
export async function nameListTerms<Fields>(
  services: Services,
  actor: Actor,
  records: ListRecord[],
  sampleId?: number,
): Promise<Fields[]> {
  const named = new Map<string, Promise<Partial<StoredTerms>>>();
  function name(ontology: Ontology, code: string): Promise<Partial<StoredTerms>> {
    const chosen = { [ontology]: storeTerms(ontology, [{ code, name: null }]) };
    if (named.size > MAX_CODES) {
      throw new InputError(`The list has over ${MAX_CODES} different codes. Split it.`);
    }
    if (!named.has(code)) named.set(code, nameTerms(services, actor, { sampleId, chosen }));
    return named.get(code)!;
  }

  const all: Fields[] = [];
  for (const record of records) {
    const values: Record<string, unknown> = { ...record.values };
    for (const ontology of ["hpo", "icd11"] as const) {
      const terms = [];
      for (const code of new Set(values[ontology] as string[] | undefined)) {
        terms.push(...(await checkRow(record, () => name(ontology, code)))?.[ontology] ?? []);
      }
      values[ontology] = terms.length > 0 ? terms : undefined;
    }
    all.push(values as Fields);
  }
  return all;
}
