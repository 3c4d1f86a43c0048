// Most of a genome's calls are common and far from any exon. The index `calls_candidates` holds the others,
// and the database uses it only for conditions that are spelled as they are there.
import { type RawBuilder, sql } from "kysely";
import { type Consequence, CONSEQUENCE_IMPACT, CONSEQUENCES } from "../../contract/consequences.ts";
import { consequenceMask } from "../call_sets/consequence_mask.ts";
import { allOf } from "../db/sql_lists.ts";

const RARE_UP_TO = 0.01;
const CODING = CONSEQUENCES.filter((term) => CONSEQUENCE_IMPACT[term] !== "MODIFIER");

const IS_RARE = sql`(c.max_af <= ${sql.lit(RARE_UP_TO)}::float8) is not false`;
const IS_CODING = sql`c.consequence_mask & ${sql.lit(consequenceMask(CODING))} <> 0`;

/** What the index can say of every call `c` that has at most this frequency and one of these terms. */
export function candidatesSql(
  maxAf: number | undefined,
  terms: Consequence[],
): RawBuilder<boolean> | undefined {
  const implied = [
    ...maxAf !== undefined && maxAf <= RARE_UP_TO ? [IS_RARE] : [],
    ...terms.every((term) => CODING.includes(term)) ? [IS_CODING] : [],
  ];
  return implied.length > 0 ? allOf(implied) : undefined;
}
