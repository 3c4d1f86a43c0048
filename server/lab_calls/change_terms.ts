import { sql } from "kysely";

/**
 * The names by which the transcript effect `e` is found. A protein change is also found by its codon, and a
 * frameshift by its short form: `P.GLU23VALFSTER17`, `P.GLU23` and `P.GLU23FS`.
 */
export const CHANGE_TERMS = sql<string[]>`array[
  upper(e ->> 'hgvsc'),
  upper(e ->> 'hgvsp'),
  upper(substring(e ->> 'hgvsp' from '^p[.][A-Za-z]{3}[0-9]+')),
  upper(substring(e ->> 'hgvsp' from '^(p[.][A-Za-z]{3}[0-9]+)[A-Za-z]*fs') || 'fs')]`;
