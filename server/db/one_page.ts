import { type SelectQueryBuilder, sql } from "kysely";

const PAGE_SIZE = 25;

export interface Paged<Row> {
  rows: Row[];
  total: number;
  page: number;
  pageSize: number;
}

/** A page of an ordered query, with the count of all its rows. A page past the end gives the first. */
export async function onePage<Tables, Names extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, Names, Row>,
  page: number,
): Promise<Paged<Row>> {
  const rows = await query.select(sql<number>`count(*) over ()`.as("totalRows"))
    .limit(PAGE_SIZE).offset((page - 1) * PAGE_SIZE).execute() as (Row & { totalRows: number })[];
  if (rows.length === 0 && page > 1) return await onePage(query, 1);
  return { rows, total: rows[0]?.totalRows ?? 0, page, pageSize: PAGE_SIZE };
}
