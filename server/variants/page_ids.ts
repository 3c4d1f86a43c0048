import { type RawBuilder, sql } from "kysely";
import type { Db } from "../db/database.ts";
import { type GridPlan, orderSql } from "./grid_plan.ts";
import { scanCalls } from "./scan_calls.ts";

interface PageIds {
  ids: number[];
  total: number;
}

/** With the total known, a page in the second half is the nearer to the end of the reverse order. */
export async function pageOfAll(
  db: Db,
  plan: GridPlan,
  offset: number,
  size: number,
  total: number,
): Promise<PageIds> {
  const limit = Math.min(size, total - offset);
  if (limit <= 0) return { ids: [], total };
  if (offset <= total / 2) return { ids: await orderedIds(db, plan, offset, limit), total };
  return { ids: (await orderedIds(db, plan, total - offset - limit, limit, true)).reverse(), total };
}

export async function pageOfSome(db: Db, plan: GridPlan, offset: number, size: number): Promise<PageIds> {
  if (plan.indexed || !plan.plain) return await pageInOnePass(db, plan, offset, size);
  // Two plain scans cost no more than one that keeps its rows, and a database server runs them side by side.
  const count = sql<{ total: number }>`select count(*) as total from (${plan.rows}) kept`;
  const [ids, [{ total }]] = await Promise.all([
    orderedIds(db, plan, offset, size),
    scanCalls(db, plan, count),
  ]);
  return { ids, total };
}

async function pageInOnePass(db: Db, plan: GridPlan, offset: number, size: number): Promise<PageIds> {
  const page = plan.indexed
    ? sql<PageIds>`
      select cardinality(ids) as total, to_json(ids[${slice(offset + 1)}:${slice(offset + size)}]) as ids
      from (select array(select id from (${plan.rows}) kept order by ${
      orderSql(plan)
    }) as ids offset 0) whole`
    : sql<PageIds>`
      with kept as materialized (${plan.rows})
      select (select count(*) from kept) as total,
        to_json(array(select id from kept order by ${orderSql(plan)} limit ${size} offset ${offset})) as ids`;
  return (await scanCalls(db, plan, page))[0];
}

/** A subscript has 32 bits. */
function slice(place: number): RawBuilder<number> {
  return sql.lit(Math.min(place, 2 ** 31 - 2));
}

async function orderedIds(
  db: Db,
  plan: GridPlan,
  offset: number,
  limit: number,
  reversed = false,
): Promise<number[]> {
  const page = sql<{ id: number }>`
    select id from (${plan.rows}) kept order by ${orderSql(plan, reversed)} limit ${limit} offset ${offset}`;
  return (await scanCalls(db, plan, page)).map(({ id }) => id);
}
