import type { z } from "zod";
import { CardChange } from "../../../contract/api/patients.ts";
import { Line } from "../../../contract/api/form_fields.ts";
import { DetailsChange } from "../../../contract/api/sample_details.ts";
import { LISTS } from "../../../contract/lists.ts";
import { sampleGender } from "../../../contract/compare_with_card.ts";
import { quote } from "../quote.ts";
import type { ListRecord } from "./read_records.ts";
import type { ListValue } from "./read_value.ts";

export type RecordKind = "patients" | "details";

/** The rules of the forms. Ethnicity and country stay words until the server looks them up. */
const RULES: Record<RecordKind, Record<string, z.ZodType>> = {
  patients: { ...CardChange.shape, ethnicId: Line, countryId: Line },
  details: { ...DetailsChange.shape, card: Line },
};

/** Holds a row's values to the rules that the forms have. */
export function toFormFields(kind: RecordKind, record: ListRecord): ListRecord {
  const { columns } = LISTS[kind];
  const values: ListRecord["values"] = {};
  const errors = [...record.errors];
  for (const { field, heading, type } of columns) {
    const read = record.values[field];
    if (read === undefined) continue;
    const given = kind === "details" && type === "gender" ? sampleGender(read as "M" | "W")! : read;
    const { data, error } = RULES[kind][field].safeParse(given);
    if (error) errors.push(`${heading} ${describe(given, error.issues[0])}`);
    else values[field] = Array.isArray(given) ? given.map((code) => code.toUpperCase()) : data as ListValue;
  }
  const keys = columns.filter(({ key }) => key);
  if (errors.length === 0 && keys.every(({ field }) => values[field] === undefined)) {
    errors.push(
      `The row has no ${keys.map(({ heading }) => heading).join(" and no ")}. Fill it in.`.replace("..", "."),
    );
  }
  return { ...record, values, errors };
}

function describe(given: ListValue, issue: z.core.$ZodIssue): string {
  const value = Array.isArray(given) && issue.path.length > 0 ? given[issue.path[0] as number] : given;
  if (issue.code === "too_big" && issue.origin !== "number") {
    return `has over ${issue.maximum} ${Array.isArray(value) ? "codes" : "characters"}. Shorten it.`;
  }
  return `is ${quote(String(value))}: ${issue.message}.`;
}
