import { type RawBuilder, sql } from "kysely";
import { locus } from "../call_sets/locus.ts";
import { withAnnotations } from "../call_sets/read_annotations.ts";
import type { Db } from "../db/database.ts";
import { numberArray, textArray } from "../db/sql_lists.ts";
import type { Place } from "../variants/parse_place.ts";
import { placeSql } from "../variants/search_sql.ts";
import { matchedEffect } from "./matched_effect.ts";
import type { ParsedSearch } from "./parse_search.ts";

/** Longer variants have an index of their own. */
const SHORT_SPAN = 1000;

/** The lab's variants `c` that a search finds. */
export async function matchSql(
  db: Db,
  workspaceId: number,
  search: ParsedSearch,
): Promise<RawBuilder<boolean>> {
  if ("place" in search) return near(search.place);
  if ("terms" in search) return hasTerm(search.terms);
  const named = hasTerm([search.change.toUpperCase()]);
  if (search.holders.length === 0) return named;

  // Few variants share the name of a change. Only their annotations tell on which gene or transcript they have it.
  const { rows } = await sql<{ variantId: number; analysisType: number; annotationVersion: string }>`
    select variant_id, analysis_type, annotation_version from lab_variants c
    where workspace_id = ${workspaceId} and ${named}`.execute(db);
  const held = (await withAnnotations(db, rows)).flatMap(([row, annotation]) =>
    matchedEffect(search, annotation) ? row : []
  );
  const column = (name: "variantId" | "analysisType"): unknown =>
    numberArray(held.map((row) => row[name]), "integer");
  return sql`(c.variant_id, c.analysis_type) in (select * from unnest(${column("variantId")}, ${
    column("analysisType")
  }))`;
}

export function hasTerm(terms: string[]): RawBuilder<boolean> {
  return sql`c.terms && ${textArray(terms)}`;
}

function near(place: Place): RawBuilder<boolean> {
  if (!place.contig) return placeSql(place);
  const [origin, start, end] = [0, place.start, place.end].map((position) => locus(place.contig!, position));
  return sql`(${placeSql(place)} and (c.locus between ${start - SHORT_SPAN} and ${end}
    or c.span > ${sql.lit(SHORT_SPAN)} and c.locus between ${origin} and ${end}))`;
}
