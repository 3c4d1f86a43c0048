import { type RawBuilder, sql } from "kysely";
import { locus } from "../call_sets/locus.ts";
import type { Place } from "../variants/parse_place.ts";
import { placeSql } from "../variants/search_sql.ts";
import { textArray } from "../variants/sql_lists.ts";
import { CHANGE_TERMS } from "./change_terms.ts";
import type { ParsedSearch } from "./parse_search.ts";

/** Longer variants have an index of their own. */
const SHORT_SPAN = 1000;

/** The lab's variants `c` that a search finds. */
export function matchSql(search: ParsedSearch): RawBuilder<boolean> {
  if ("place" in search) return near(search.place);
  if ("terms" in search) return hasTerm(search.terms);
  const named = hasTerm([search.change.toUpperCase()]);
  return search.holders.length === 0 ? named : sql`(${named} and ${matchedEffect(search)} is not null)`;
}

export function hasTerm(terms: string[]): RawBuilder<boolean> {
  return sql`c.terms && ${textArray(terms)}`;
}

/** The first transcript effect of `c` that the search names, which need not be the one that is usually shown. */
export function matchedEffect(search: ParsedSearch | undefined): RawBuilder<unknown> {
  if (!search || "place" in search) return sql`null::json`;
  const [terms, holders] = "terms" in search
    ? [search.terms, search.terms]
    : [[search.change.toUpperCase()], search.holders];
  const isNamed = sql`${CHANGE_TERMS} && ${textArray(terms)}`;
  const inGene = sql`upper(e ->> 'gene') = any (${textArray(holders)})`;
  const accessions = ["transcript", "refseq", "protein"].map((key) =>
    sql`upper(regexp_replace(e ->> ${sql.lit(key)}, '[.][0-9]+$', '')), upper(e ->> ${sql.lit(key)})`
  );
  const onTranscript = sql`array[${sql.join(accessions)}] && ${textArray(holders)}`;
  const matches = "terms" in search
    ? sql`${isNamed} or ${inGene}`
    : holders.length > 0
    ? sql`${isNamed} and (${inGene} or ${onTranscript})`
    : isNamed;
  return sql`(
    select e from annotations a, json_array_elements(a.detail -> 'transcripts') with ordinality as effects (e, n)
    where a.annotation_version = c.annotation_version and a.variant_id = c.variant_id and (${matches})
    order by ${onTranscript} desc, n limit 1)`;
}

function near(place: Place): RawBuilder<boolean> {
  if (!place.contig) return placeSql(place);
  const [origin, start, end] = [0, place.start, place.end].map((position) => locus(place.contig!, position));
  return sql`(${placeSql(place)} and (c.locus between ${start - SHORT_SPAN} and ${end}
    or c.span > ${sql.lit(SHORT_SPAN)} and c.locus between ${origin} and ${end}))`;
}
