import { firstFew } from "../../../contract/format.ts";
import { type ListColumn, plainWords } from "../../../contract/lists.ts";
import { InputError } from "../input_error.ts";
import { quote } from "../quote.ts";
import { columnLetter, type Sheet, type TableRow } from "./table.ts";

export const MAX_TITLE_ROWS = 30;
/** The template's sheet of instructions. */
export const HELP_SHEET = "How to fill it in";
const MAX_NAMED = 10;

export interface HeadedTable {
  header: TableRow;
  /** Where each column that was found stands, by its field. */
  places: Map<string, number>;
  rows: TableRow[];
  /** All that is not read is named here. */
  warnings: string[];
}

/** Finds a heading's column. Case, diacritics, spaces and punctuation do not matter. */
export function headingMatcher(columns: readonly ListColumn[]): (cell: string) => ListColumn | undefined {
  const known = new Map(
    columns.flatMap((column) =>
      [column.heading, ...column.aliases ?? []].map((heading) => [plainWords(heading), column] as const)
    ),
  );
  return (cell) => cell.length > 100 ? undefined : known.get(plainWords(cell));
}

/** The table under the row with most known headings, at least `least`, on the first sheet that has one. */
export function findHeader(
  sheets: Sheet[],
  fileName: string,
  columns: readonly ListColumn[],
  least = 1,
): HeadedTable | undefined {
  const match = headingMatcher(columns);
  const [best] = sheets.flatMap((sheet) =>
    sheet.rows.slice(0, MAX_TITLE_ROWS).map((header, index) => {
      const found = new Set(header.cells.map(match).filter((column) => column !== undefined));
      return { sheet, header, index, count: found.values().some(({ key }) => key) ? found.size : 0 };
    })
  ).sort((a, b) => b.count - a.count);
  if (best.count < least) return undefined;

  const { sheet, header, index } = best;
  const places = new Map<string, number>();
  for (const [place, cell] of header.cells.entries()) {
    const column = match(cell);
    if (column && places.has(column.field)) {
      const both = `${columnLetter(places.get(column.field)!)} and ${columnLetter(place)}`;
      throw InputError.at(fileName, header.line, `columns ${both} both mean ${column.heading}. Keep one.`);
    }
    if (column) places.set(column.field, place);
  }
  // Lists that were joined repeat their header.
  const spelt = (cells: string[]): string => cells.map((cell) => match(cell)?.heading ?? cell).join("\t");
  const heading = spelt(header.cells);
  const rows = sheet.rows.slice(index + 1).filter(({ cells }) => spelt(cells) !== heading);
  const headed = header.cells.map(match);
  const second = rows.find(({ cells }) => isOtherHeader(cells.map(match), headed));
  if (second) {
    throw InputError.at(fileName, second.line, "a second header has other columns. Import each table alone.");
  }
  // A cell beyond the last heading is an error of its row.
  const isRead = (place: number): boolean => place >= header.cells.length || Boolean(headed[place]);
  const above = sheet.rows.slice(0, index).map(({ cells }) => quote(cells.filter(Boolean).join(" ")));
  return {
    header,
    places,
    rows,
    warnings: [
      ...sheetWarnings(sheets, sheet),
      ...notRead("The rows above the header are", above),
      ...unreadColumns(header.cells, rows, isRead, "Columns that are not in the template are"),
    ],
  };
}

/** The rows under it would be read into the first header's fields. */
function isOtherHeader(row: (ListColumn | undefined)[], header: (ListColumn | undefined)[]): boolean {
  const known = row.filter((column) => column !== undefined);
  return known.length >= 2 && known.length > row.length / 2 && known.some(({ key }) => key) &&
    row.some((column, place) => column && column !== header[place]);
}

/** Those of the sheet that is read, and one that names the others. */
export function sheetWarnings(sheets: Sheet[], read: Sheet): string[] {
  const others = sheets.filter((sheet) => sheet !== read && sheet.name !== HELP_SHEET);
  const names = others.map(({ name }) => quote(name ?? ""));
  return [...read.warnings, ...notRead(`Sheets other than ${quote(read.name ?? "")} are`, names)];
}

/** A warning that names the columns which hold something and are not read, if there are any. */
export function unreadColumns(
  headings: string[],
  rows: TableRow[],
  isRead: (place: number) => boolean,
  what: string,
): string[] {
  const filled = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, place) => cell ? [place] : [])));
  const names = [...filled].filter((place) => !isRead(place)).sort((a, b) => a - b)
    .map((place) => headings[place] ? quote(headings[place]) : `${columnLetter(place)} (no heading)`);
  return notRead(what, names);
}

function notRead(what: string, names: string[]): string[] {
  return names.length > 0 ? [`${what} not read: ${firstFew(names, MAX_NAMED)}.`] : [];
}
