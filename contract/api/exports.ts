import { z } from "zod";
import { EXPORT_COLUMNS, EXPORT_FORMATS } from "../export_columns.ts";
import { ROLE } from "../roles.ts";
import { Done, type Endpoints, Nothing } from "./endpoint.ts";
import { listOf, maybe, valueOrRow } from "./lenient.ts";
import { VariantQuery } from "./variant_query.ts";

export const ExportChoice = z.object({
  exportColumns: z.array(z.object({ key: z.string(), label: z.string() })),
  myExportColumns: z.array(z.string()).describe("The user's keys, in the order of export; none means all"),
});
export type ExportChoice = z.infer<typeof ExportChoice>;

export const ExportQuery = VariantQuery.omit({ page: true, pageSize: true })
  .extend({ format: z.enum(EXPORT_FORMATS) });
export type ExportQuery = z.output<typeof ExportQuery>;

const ColumnKey = z.enum(EXPORT_COLUMNS.map(({ key }) => key), "expected a key from GET /ra/vars_export");

export const exportsApi = {
  "GET /vars_export": {
    summary: "The columns that an export can have, and the user's choice",
    access: ROLE.viewer,
    input: Nothing,
    output: ExportChoice,
  },
  "POST /vars_export": {
    summary: "Choose the user's export columns",
    access: ROLE.viewer,
    input: z.object({ myExportColumns: maybe(listOf(valueOrRow(ColumnKey, "key"), 200)) }),
    output: z.object({ ...Done.shape, ...ExportChoice.shape }),
  },
  "POST /export": {
    summary: "Variants as an XLSX, CSV, TSV, VCF or JSON Lines file: all calls, unless a filter is given",
    access: ROLE.viewer,
    input: ExportQuery,
    output: { contentType: "application/octet-stream" },
    maxBodyBytes: 16 * 1024 * 1024,
  },
} satisfies Endpoints;
