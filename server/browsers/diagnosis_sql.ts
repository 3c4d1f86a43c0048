import { type RawBuilder, sql } from "kysely";
import { allOf } from "../db/sql_lists.ts";

/** One row `diagnosis` for each that the sample's details `d` or its patient `t` record. */
const DIAGNOSES = sql`(
  select concat_ws(' ', term ->> 'icd11Code', term ->> 'icd11Search', term ->> 'hpoId', term ->> 'hpoTermName')
  from jsonb_array_elements(coalesce(d.icd11 || d.hpo, '[]') || coalesce(t.icd11 || t.hpo, '[]')) term
  union all
  select unnest(array_remove(array[d.indication, d.indication_for_testing, t.diagnose1, t.diagnose2], null))
) as diagnoses (diagnosis)`;

export function hasDiagnosis(text: string): RawBuilder<boolean> {
  return sql`exists (select from ${DIAGNOSES} where ${hasWords(sql`diagnosis`, text)})`;
}

/** Those that match come first. */
export function diagnosisList(text = ""): RawBuilder<string[]> {
  return sql`array(
    select diagnosis from ${DIAGNOSES} where diagnosis <> '' group by diagnosis
    order by (${hasWords(sql`diagnosis`, text)} is true) desc, diagnosis)`;
}

/** Each word is somewhere in the value, without regard to case and diacritics. */
export function hasWords(value: RawBuilder<unknown>, text: string): RawBuilder<boolean> {
  const words = text.split(/[\s,]+/).filter(Boolean);
  return allOf(words.map((word) => sql`strpos(${folded(value)}, ${folded(sql`${word}::text`)}) > 0`));
}

function folded(value: RawBuilder<unknown>): RawBuilder<string> {
  return sql`lower(regexp_replace(normalize(${value}, nfkd), ${sql.lit("[\u0300-\u036f]")}, '', 'g'))`;
}
