import { type Consequence, severityRank } from "../../contract/consequences.ts";

/** One bit for each term, the most severe lowest. The 31 terms fill a PostgreSQL integer. */
export function consequenceMask(terms: readonly Consequence[]): number {
  return terms.reduce((mask, term) => mask | 1 << severityRank(term), 0);
}
