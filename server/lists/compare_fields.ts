import type { ListRow } from "../../contract/api/lists.ts";
import type { ExistingChoice, ListColumn } from "../../contract/lists.ts";
import { PATIENT_GENDERS } from "../../contract/patients.ts";
import { DETAIL_LIMITS, GENDERS } from "../../contract/sample_details.ts";
import { type Ontology, readTerms, type StoredTerms, storeTerms } from "../../contract/terms.ts";
import { COUNTRIES, ETHNICITIES } from "../patients/reference_lists.ts";
import { birthNumberKey } from "./find_cards.ts";

type Values = Record<string, unknown>;

const SHOWN: Record<string, (value: never) => string | undefined> = {
  gender: (gender: "M" | "W" | "1" | "2") => ({ ...PATIENT_GENDERS, ...GENDERS })[gender],
  ethnicId: (id: number) => ETHNICITIES.get(id),
  countryId: (id: number) => COUNTRIES.get(id),
};

/** Marks that are off until someone sets them, so that off says nothing. */
const MARKS = ["carrier", "deceased"];

/**
 * Adds to a row how the given values differ from the stored ones, and gives those that are to be written.
 * Terms are only ever added, and a value that is filled in gives way only to `replace`.
 */
export function compareFields<Fields extends object>(
  row: ListRow,
  columns: Pick<ListColumn, "field" | "heading" | "type">[],
  stored: object | undefined,
  given: Fields,
  existing?: ExistingChoice,
): Partial<Fields> {
  const written: Values = {};
  for (const { field, heading, type } of columns) {
    const [value, held = null] = [(given as Values)[field], (stored as Values | undefined)?.[field]];
    if (value === undefined || value === null || isSame(field, value, held)) continue;
    if (type === "codes") {
      const [known, listed] = [held ?? [], value].map((terms) => readTerms(terms as StoredTerms[Ontology]));
      const added = listed.filter(({ code }) => !known.some((term) => term.code === code));
      if (added.length === 0) continue;
      if (known.length + added.length > DETAIL_LIMITS.terms) {
        row.errors.push(`${heading} would have over ${DETAIL_LIMITS.terms} codes. Remove some.`);
      }
      const after = added.map(({ code, name }) => name ? `${code} ${name}` : code).join(", ");
      row.changes.push({ heading, before: null, after });
      written[field] = storeTerms(field as Ontology, [...known, ...added]);
      continue;
    }
    const isFilled = held !== null && !(held === false && MARKS.includes(field));
    row.changes.push({ heading, before: isFilled ? show(field, held) : null, after: show(field, value) });
    if (!isFilled || existing !== "keep") written[field] = value;
  }
  if (Object.keys(written).length > 0 && row.action === "none") row.action = "change";
  return written as Partial<Fields>;
}

function isSame(field: string, value: unknown, held: unknown): boolean {
  if (held === null || !["pid", "personalId"].includes(field)) return value === held;
  return birthNumberKey(String(value)) === birthNumberKey(String(held));
}

function show(field: string, value: unknown): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return SHOWN[field]?.(value as never) ?? String(value);
}
