import { type RawBuilder, sql } from "kysely";
import { CONSEQUENCES } from "../../contract/consequences.ts";
import { typedSymbols } from "../../contract/filter.ts";
import type { SearchField } from "../../contract/variant_grid.ts";
import { CONTIG_STRIDE, locus } from "../call_sets/locus.ts";
import { numberArray, textArray } from "../db/sql_lists.ts";
import { Refused } from "../errors.ts";
import { hasPair } from "./pair_sql.ts";
import { parsePlace, type Place } from "./parse_place.ts";

/** The calls `c` that a search finds. Genes and ids match whole, in any case; several may be listed. */
export function searchSql(field: SearchField | undefined, text: string): RawBuilder<boolean> {
  const words = typedSymbols(text);
  const invalid = (expected: string): Refused =>
    new Refused("invalid", `The search text "${text}" is not ${expected}.`);
  switch (field) {
    case undefined:
      throw new Refused("invalid", "Select item for filtering first.");
    case "gene":
      return hasPair(words, CONSEQUENCES);
    case "dbsnp":
      return sql`c.dbsnp = any (${textArray(words.map((word) => word.replace(/^(RS)?/, "rs")))})`;
    case "cosmic":
      return sql`c.cosmic = any (${textArray(words.map((word) => word.replace(/^(?=\d)/, "COSV")))})`;
    case "variantId":
      if (!words.every((word) => /^\d{1,15}$/.test(word))) throw invalid("a variant's id");
      return sql`c.variant_id = any (${numberArray(words.map(Number), "bigint")})`;
    case "position": {
      const place = parsePlace(text);
      if (!place) {
        throw invalid("a position such as chr17:43045712, or a range such as chr17:43044000-43050000");
      }
      return placeSql(place);
    }
  }
}

/** A call is at every base of its REF, so a deletion is found by any base that it removes. */
export function placeSql({ contig, start, end, ref, alt }: Place): RawBuilder<boolean> {
  const at = contig ? sql`c.locus` : sql`(c.locus % ${sql.lit(CONTIG_STRIDE)})`;
  const offset = contig ? locus(contig, 0) : 0;
  if (!ref) return sql`(${at} <= ${offset + end} and ${at} + c.span > ${offset + start})`;
  return sql`(${at} = ${offset + start}
    and (select v.ref = ${ref} and v.alt = ${alt} from variants v where v.id = c.variant_id))`;
}
