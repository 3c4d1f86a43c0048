import { sql } from "kysely";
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
  if (!plan.indexed) return await pageInOnePass(db, plan, offset, size);
  // This query stops once the page is full, and a page that is not full gives the total.
  const ids = await orderedIds(db, plan, offset, size);
  if (ids.length < size && (ids.length > 0 || offset === 0)) return { ids, total: offset + ids.length };
  const count = sql<{ total: number }>`select count(*) as total from (${plan.rows}) kept`;
  const [{ total }] = await scanCalls(db, plan.scope, count);
  return { ids, total };
}

async function pageInOnePass(db: Db, plan: GridPlan, offset: number, size: number): Promise<PageIds> {
  const page = sql<PageIds>`
    with kept as materialized (${plan.rows})
    select (select count(*) from kept) as total,
      to_json(array(select id from kept order by ${orderSql(plan)} limit ${size} offset ${offset})) as ids`;
  return (await scanCalls(db, plan.scope, page))[0];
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
  return (await scanCalls(db, plan.scope, page)).map(({ id }) => id);
}
