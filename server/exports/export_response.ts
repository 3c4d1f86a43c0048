import type { ExportQuery } from "../../contract/api/exports.ts";
import type { VariantRow } from "../../contract/api/variant_row.ts";
import type { ExportFormat } from "../../contract/export_columns.ts";
import { XLSX_TYPE } from "../../contract/headers.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import type { Services } from "../services.ts";
import { type GridPlan, planGrid } from "../variants/grid_plan.ts";
import { streamVariants } from "../variants/stream_variants.ts";
import { downloadResponse } from "../web/download.ts";
import { describeVcf } from "./describe_vcf.ts";
import { chosenColumns } from "./export_choice.ts";
import { findingTables } from "./finding_tables.ts";
import { writeCsv, writeTsv } from "./formats/delimited.ts";
import { writeJsonLines } from "./formats/json_lines.ts";
import { writeVcf } from "./formats/vcf.ts";
import { variantTable } from "./variant_table.ts";
import { writeXlsx } from "./xlsx/write_xlsx.ts";

type Chunks = AsyncIterable<string | Uint8Array>;

const CONTENT_TYPES: Record<ExportFormat, string> = {
  xlsx: XLSX_TYPE,
  csv: "text/csv; charset=utf-8",
  tsv: "text/tab-separated-values; charset=utf-8",
  vcf: "text/plain; charset=utf-8",
  jsonl: "application/jsonl; charset=utf-8",
};

/** The rows of a query, on all its pages, as a download. They are read only as fast as it is taken. */
export async function exportResponse(
  { db }: Services,
  actor: Actor,
  query: ExportQuery,
): Promise<Response> {
  const { format } = query;
  const order = format === "vcf" ? { sortBy: "position", sortOrder: "ascending" } as const : {};
  const plan = await planGrid(db, actor, { ...query, ...order });
  const { samples } = plan.scope;
  const chunks = await write(db, actor, query, plan, await started(streamVariants(db, plan)));
  await recordEvent(db, actor, `variant.export_${format}`, {
    sampleIds: samples.map(({ sampleId }) => sampleId),
  });
  const name = samples.length === 1 ? samples[0].sampleName : `${samples.length}_samples`;
  return downloadResponse({
    // A failure errors the stream, and the connection is then cut without the mark that ends a whole body.
    body: ReadableStream.from(encoded(chunks)),
    contentType: CONTENT_TYPES[format],
    filename: `variants_${name}.${format}`,
  });
}

async function write(
  db: Db,
  actor: Actor,
  { format, tab }: ExportQuery,
  plan: GridPlan,
  rows: AsyncIterable<VariantRow[]>,
): Promise<Chunks> {
  const { samples } = plan.scope;
  if (format === "jsonl") return writeJsonLines(rows);
  if (format === "vcf") return writeVcf(rows, await describeVcf(db, samples));
  const table = variantTable(rows, await chosenColumns(db, actor, samples.length));
  if (format === "xlsx") return writeXlsx({ Variants: table, ...await findingTables(db, actor, plan, tab) });
  return format === "csv" ? writeCsv(table) : writeTsv(table);
}

/** Reads the first item now, while a failure can still be the answer. */
async function started<T>(items: AsyncGenerator<T>): Promise<AsyncIterable<T>> {
  const first = await items.next();
  return (async function* (): AsyncIterable<T> {
    if (!first.done) yield first.value;
    yield* items;
  })();
}

async function* encoded(chunks: Chunks): AsyncIterable<Uint8Array> {
  const encoder = new TextEncoder();
  for await (const chunk of chunks) yield typeof chunk === "string" ? encoder.encode(chunk) : chunk;
}
