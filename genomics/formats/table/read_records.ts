import { type DateOrder, type ListColumn, LISTS, MAX_LIST_ROWS } from "../../../contract/lists.ts";
import { formatCount } from "../format_count.ts";
import { InputError } from "../input_error.ts";
import { quote } from "../quote.ts";
import { findHeader, type HeadedTable, headingMatcher, MAX_TITLE_ROWS } from "./find_header.ts";
import { maybeSwapped, orderShownBy } from "./read_dates.ts";
import { readTable } from "./read_table.ts";
import { isBlank, type ListValue, readValue } from "./read_value.ts";
import { type RecordKind, toFormFields } from "./to_form_fields.ts";
import type { TableRow } from "./table.ts";

export interface ListRecord {
  line: number;
  /** By field, as the forms send them. An empty or faulty cell is left out. */
  values: Record<string, ListValue>;
  errors: string[];
  warnings: string[];
}

export interface RecordList {
  records: ListRecord[];
  warnings: string[];
  /** The first date whose column does not tell the day from the month. */
  ambiguousDate?: { line: number; text: string };
}

interface PlacedColumn extends ListColumn {
  place: number;
  /** Of a column of dates, where its dates show one. */
  order?: DateOrder | "either" | "both";
  swapped?: Set<string>;
}

const TOTAL = /^((grand )?total|celkem|součet)([: ]|$)/i;
const MADE_A_DATE = /^(\d{4}-\d\d-\d\d|(Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec)-\d\d)$/;
const REMARK = /^#|: |^[^\p{L}\p{N}]+$/u;

/** Reads a list of patients or of sample details, and finds all that is wrong with a row in itself. */
export function readRecords(
  bytes: Uint8Array,
  fileName: string,
  kind: RecordKind,
  dateOrder?: DateOrder,
): RecordList {
  const { header, places, rows, warnings } = openList(bytes, fileName, kind);
  const columns = LISTS[kind].columns.filter(({ field }) => places.has(field)).map((column): PlacedColumn => {
    const place = places.get(column.field)!;
    if (column.type !== "date") return { ...column, place };
    const cells = rows.map((row) => row.cells[place] ?? "");
    return { ...column, place, order: columnOrder(cells), swapped: maybeSwapped(cells) };
  });
  const open = columns.filter(({ order }) => order === "either");
  const [ambiguousDate] = rows.flatMap(({ line, cells }) =>
    open.map(({ place }) => ({ line, text: cells[place] ?? "" }))
  ).filter(({ text }) => orderShownBy(text));
  for (const { heading, order } of columns) {
    if (!order?.endsWith("first")) continue;
    warnings.push(`${heading} is read with the ${order.replace("-", " ")}, as some of its dates must be.`);
  }
  const records = rows.map((row) => toFormFields(kind, readRecord(row, columns, header, dateOrder)));
  return { records, warnings, ambiguousDate };
}

function openList(bytes: Uint8Array, fileName: string, kind: RecordKind): HeadedTable {
  const { columns, title } = LISTS[kind];
  const match = headingMatcher(columns);
  const sheets = readTable(bytes, fileName, (cell) => Boolean(match(cell)));
  const table = findHeader(sheets, fileName, columns);
  if (!table) {
    const joined = sheets[0].rows.slice(0, MAX_TITLE_ROWS)
      .find(({ cells }) => cells[0].split(/[,;\t]/, 100).filter(match).length > 1);
    if (joined) {
      const cause =
        "all headings stand in one cell. Split the column with Text to Columns, and save the list again.";
      throw InputError.at(fileName, joined.line, cause);
    }
    const keys = columns.filter(({ key }) => key).map(({ heading }) => `"${heading}"`).join(" or ");
    throw new InputError(
      `${fileName} has no header with a column ${keys}. Start from the template of ${title}.`,
    );
  }
  if (table.rows.length === 0) {
    throw InputError.at(fileName, table.header.line, "there is nothing under the header. Fill the list in.");
  }
  if (table.rows.length > MAX_LIST_ROWS) {
    const [count, limit] = [table.rows.length, MAX_LIST_ROWS].map((rows) => formatCount(rows));
    throw new InputError(`${fileName} has ${count} rows, and one import takes ${limit}. Split it.`);
  }
  return table;
}

function columnOrder(cells: string[]): PlacedColumn["order"] {
  const shown = new Set(cells.map(orderShownBy));
  if (shown.has("day-first") && shown.has("month-first")) return "both";
  return (["day-first", "month-first", "either"] as const).find((order) => shown.has(order));
}

function readRecord(
  { line, cells, numeric }: TableRow,
  columns: PlacedColumn[],
  header: TableRow,
  dateOrder?: DateOrder,
): ListRecord {
  const record: ListRecord = { line, values: {}, errors: [], warnings: [] };
  if (cells.length > header.cells.length) {
    record.errors.push(
      `${quote(cells.at(-1)!)} stands beyond the last heading. ` +
        "Give its column a heading, or put quotation marks around a value that holds the delimiter.",
    );
  }
  const [first, second] = cells.filter(Boolean);
  if (TOTAL.test(first) || second === undefined && REMARK.test(first)) {
    record.errors.push(`${quote(first)} looks like a remark or a total. Remove the row.`);
  }
  for (const column of columns) {
    const { field, heading, type, place, order } = column;
    const cell = cells[place] ?? "";
    if (isBlank(cell, column)) continue;
    const named = `${heading} is ${quote(cell)},`;
    if (order === "both" && orderShownBy(cell)) {
      record.errors.push(
        `${named} in a column with both the day and the month first. Write it as 2019-03-04.`,
      );
      continue;
    }
    const chosen = order === "day-first" || order === "month-first" ? order : dateOrder;
    if (type === "date" && !chosen && orderShownBy(cell)) continue;
    const reading = readValue(cell, column, chosen ?? "day-first");
    if ("fault" in reading) record.errors.push(`${named} ${reading.fault}`);
    else record.values[field] = reading.value;
    if (column.swapped?.has(cell)) {
      record.warnings.push(
        `${named} among dates that stayed text. Check that a spreadsheet has not swapped its day and month.`,
      );
    }
    if (type === "identifier" && MADE_A_DATE.test(cell)) {
      record.warnings.push(`${named} a date. Check that a spreadsheet has not made it of one like 12/2019.`);
    }
    // A Czech birth number of ten digits is whole.
    if (type === "identifier" && numeric?.includes(place) && cell.length < 10) {
      record.warnings.push(`${named} stored as a number. Check that it has lost no leading zero.`);
    }
  }
  return record;
}
