import type { CellValue, Table } from "./table.ts";

const FORMULA_START = /^\s*[=+\-@]/;
const TSV_ESCAPES: Record<string, string> = { "\t": "\\t", "\n": "\\n", "\r": "\\r", "\\": "\\\\" };

/** RFC 4180. */
export function writeCsv(table: Table): AsyncIterable<string> {
  return delimited(
    table,
    ",",
    "\r\n",
    (text) => /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text,
  );
}

/** One line a row, whatever a cell holds, so that `cut` and `awk` can read it. */
export function writeTsv(table: Table): AsyncIterable<string> {
  // A spreadsheet would strip an opening quote, and take what follows for a formula.
  return delimited(
    table,
    "\t",
    "\n",
    (text) => text.replace(/^"/, `'"`).replace(/[\t\n\r\\]/g, (character) => TSV_ESCAPES[character]),
  );
}

async function* delimited(
  { columns, batches }: Table,
  separator: string,
  lineEnd: string,
  escape: (text: string) => string,
): AsyncIterable<string> {
  const cell = (value: CellValue): string =>
    typeof value === "string" ? escape(FORMULA_START.test(value) ? `'${value}` : value) : String(value ?? "");
  // A lone empty cell would make a blank line, which readers skip.
  const line = (cells: CellValue[]): string => (cells.map(cell).join(separator) || '""') + lineEnd;
  yield line(columns.map(({ label }) => label));
  for await (const rows of batches) yield rows.map(line).join("");
}
