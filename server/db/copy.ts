import { Buffer } from "node:buffer";
import { CompiledQuery } from "kysely";
import type { Db } from "./database.ts";

/** The one parameter of a COPY, by which a connection tells it from a query. It takes the outcome back. */
export class CopyTransfer {
  rowCount = 0;
  output: Uint8Array[] = [];

  /** Without `input`, the rows go out. */
  constructor(readonly input?: Uint8Array) {}
}

/** Loads rows in COPY's text format into `target`, such as `calls (id, locus)`, and gives their count. */
export async function copyIn(db: Db, target: string, rows: Uint8Array | string): Promise<number> {
  if (rows.length === 0) return 0;
  const transfer = new CopyTransfer(typeof rows === "string" ? new TextEncoder().encode(rows) : rows);
  await db.executeQuery(CompiledQuery.raw(`copy ${target}`, [transfer]));
  return transfer.rowCount;
}

/** A query's rows in COPY's text format. They are all in memory at once, so ask for a part of a large table. */
export async function* copyOut(db: Db, query: string): AsyncGenerator<Uint8Array> {
  const transfer = new CopyTransfer();
  await db.executeQuery(CompiledQuery.raw(`copy (${query})`, [transfer]));
  if (transfer.output.length > 0) yield Buffer.concat(transfer.output);
}
