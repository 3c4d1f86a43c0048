import { sql } from "kysely";
import type { VariantRow } from "../../contract/api/variants.ts";
import type { Db } from "../db/database.ts";
import { type GridPlan, orderSql } from "./grid_plan.ts";
import { loadRows } from "./load_rows.ts";
import { scanCalls } from "./scan_calls.ts";

const BATCH_ROWS = 500;
const ID_BYTES = 8;

/**
 * The rows of all pages, in order. One query fixes which rows and in what order, at eight bytes a row, so that
 * a class changed meanwhile can neither drop nor repeat one.
 */
export async function* streamVariants(db: Db, plan: GridPlan): AsyncGenerator<VariantRow[]> {
  const [{ packed }] = await scanCalls(
    db,
    plan,
    sql<{ packed: Uint8Array | null }>`
    select string_agg(int8send(id), null order by ${orderSql(plan)}) as packed from (${plan.rows}) kept`,
  );
  if (!packed) return;
  const ids = new DataView(packed.buffer, packed.byteOffset, packed.byteLength);
  const total = ids.byteLength / ID_BYTES;
  function load(first: number): Promise<VariantRow[]> {
    const batch = Array.from(
      { length: Math.min(BATCH_ROWS, total - first) },
      (_, index) => Number(ids.getBigInt64((first + index) * ID_BYTES)),
    );
    const rows = loadRows(db, plan.scope, batch);
    // The reader may leave before it asks for these.
    rows.catch(() => {});
    return rows;
  }
  let next = load(0);
  for (let first = BATCH_ROWS; first < total; first += BATCH_ROWS) {
    const rows = await next;
    // A database server reads the next batch while this one is written.
    next = load(first);
    // The embedded database answers without a turn of the event loop, in which other requests could be read.
    await new Promise((resolve) => setTimeout(resolve));
    yield rows;
  }
  yield await next;
}
