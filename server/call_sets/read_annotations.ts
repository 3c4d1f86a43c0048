import { zstdDecompressSync } from "node:zlib";
import { sql } from "kysely";
import type { Annotation } from "../../contract/annotation.ts";
import type { Db } from "../db/database.ts";
import { numberArray } from "../db/sql_lists.ts";

const VARIANTS_PER_QUERY = 200;
const NEWLINE = 10;

/** The whole annotations of these variants, by id. A variant outside the reference has none. */
export async function readAnnotations(
  db: Db,
  annotationVersion: string,
  variantIds: number[],
): Promise<Map<number, Annotation>> {
  const found = new Map<number, Annotation>();
  const sorted = variantIds.toSorted((a, b) => a - b);
  for (let from = 0; from < sorted.length; from += VARIANTS_PER_QUERY) {
    const ids = sorted.slice(from, from + VARIANTS_PER_QUERY);
    const { rows } = await sql<{ wanted: number[]; variantIds: number[]; lines: Uint8Array }>`
      select wanted, variant_ids, lines from (
        select block_id, array_agg(id) as wanted from unnest(${numberArray(ids, "integer")}) id, lateral (
          select block_id from annotations where annotation_version = ${annotationVersion} and variant_id = id offset 0
        ) a group by block_id
      ) needed, lateral (select * from annotation_blocks where id = block_id offset 0) block`.execute(db);
    for (const { wanted, variantIds, lines } of rows) {
      const text = zstdDecompressSync(lines);
      let start = 0;
      for (const id of variantIds) {
        const end = text.indexOf(NEWLINE, start);
        if (wanted.includes(id)) found.set(id, JSON.parse(text.toString("utf8", start, end)));
        start = end + 1;
      }
    }
  }
  return found;
}

/** Each row with the annotation of its variant in its own version. */
export async function withAnnotations<Row extends { variantId: number; annotationVersion: string }>(
  db: Db,
  rows: Row[],
): Promise<[Row, Annotation | undefined][]> {
  const byVersion = new Map<string, Map<number, Annotation>>();
  for (const [version, own] of Map.groupBy(rows, (row) => row.annotationVersion)) {
    byVersion.set(version, await readAnnotations(db, version, own.map((row) => row.variantId)));
  }
  return rows.map((row) => [row, byVersion.get(row.annotationVersion)!.get(row.variantId)]);
}
