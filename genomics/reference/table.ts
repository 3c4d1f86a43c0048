import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { quote } from "../formats/quote.ts";
import { readPlainRows, readQuotedRows, type Row } from "./read_rows.ts";

export interface TableLayout<Column extends string> {
  /** For messages: "ClinGen's dosage list". */
  what: string;
  /** The names that each needed column has had. Case and punctuation do not count. */
  columns: Record<Column, string[]>;
  quoted?: boolean;
}

export interface Table<Column extends string> {
  /** The lines down to and including the header. */
  preamble: string[];
  at: Record<Column, number>;
  /** The index of a column that may be missing, or -1. */
  optional(names: string[]): number;
  /** Refuses a row that is cut short, and a table without rows. */
  rows: AsyncIterable<TableRow[]>;
}

const MAX_PREAMBLE_LINES = 100;
const MISSING = new Set(["", ".", "-", "NA", "NaN"]);

/** A row whose cells are read by the indexes of its table. A missing cell or column gives undefined. */
export class TableRow {
  constructor(readonly file: InputFile, readonly header: string[], readonly row: Row) {}

  text(column: number): string | undefined {
    const text = column < 0 ? undefined : this.row.cells[column]?.trim();
    return text === undefined || MISSING.has(text) ? undefined : text;
  }

  required(column: number): string {
    const text = this.text(column);
    if (text === undefined) throw this.error(`${this.header[column]} is empty.`);
    return text;
  }

  number(column: number): number | undefined {
    return this.#parseNumber(this.text(column) ?? "", column);
  }

  /** A cell of numbers joined by `;`. */
  numbers(column: number): (number | undefined)[] {
    return this.text(column)?.split(";").map((text) => this.#parseNumber(text, column)) ?? [];
  }

  error(cause: string): InputError {
    return InputError.at(
      this.file.name,
      this.row.line,
      `${cause} Correct the line, or download the file again.`,
    );
  }

  #parseNumber(text: string, column: number): number | undefined {
    if (MISSING.has(text)) return undefined;
    const value = Number(text);
    if (!Number.isFinite(value)) throw this.error(`${this.header[column]} is ${quote(text)}, not a number.`);
    return value;
  }
}

/** Opens a publisher's table, finding its header under any title lines and its columns by name. */
export async function openTable<Column extends string>(
  file: InputFile,
  layout: TableLayout<Column>,
): Promise<Table<Column>> {
  const read = layout.quoted ? readQuotedRows : readPlainRows;
  const needed = Object.entries<string[]>(layout.columns);
  const top = await firstRows(read(file));
  const headerAt = top.findIndex(({ cells }) =>
    needed.every(([, names]) => indexOf(columnNames(cells), names) >= 0)
  );
  if (headerAt < 0) {
    const names = needed.map(([, names]) => names[0]).join(", ");
    throw InputError.at(file.name, 1, `no header has the columns ${names}. Is this ${layout.what}?`);
  }
  const header = columnNames(top[headerAt].cells);
  let width = 0;
  const optional = (names: string[]): number => {
    const index = indexOf(header, names);
    width = Math.max(width, index + 1);
    return index;
  };

  async function* rows(): AsyncGenerator<TableRow[]> {
    let empty = true;
    for await (const batch of read(file)) {
      const rows = batch.filter((row) => row.line > top[headerAt].line && isData(row))
        .map((row) => new TableRow(file, header, row));
      const short = rows.find(({ row }) => row.cells.length < width);
      if (short) {
        throw short.error(`the line ends after column ${short.row.cells.length} of ${header.length}.`);
      }
      empty &&= rows.length === 0;
      yield rows;
    }
    if (empty) throw new InputError(`${file.name} has a header but no rows. Download the file again.`);
  }

  return {
    preamble: top.slice(0, headerAt + 1).map(({ cells }) => cells.join("\t")),
    at: Object.fromEntries(needed.map(([column, names]) => [column, optional(names)])) as Record<
      Column,
      number
    >,
    optional,
    rows: { [Symbol.asyncIterator]: rows },
  };
}

async function firstRows(batches: AsyncIterable<Row[]>): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const batch of batches) {
    rows.push(...batch.slice(0, MAX_PREAMBLE_LINES));
    if (rows.length >= MAX_PREAMBLE_LINES) break;
  }
  return rows;
}

/** HPO's older files describe their columns as `#Format: a<tab>b`. */
function columnNames(cells: string[]): string[] {
  return cells.join("\t").replace(/^#(Format:)?\s*/, "").split(/\t|<tab>/);
}

function indexOf(header: string[], names: string[]): number {
  const bare = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, "");
  const keys = header.map(bare);
  return names.map((name) => keys.indexOf(bare(name))).find((index) => index >= 0) ?? -1;
}

/** Not blank, nor a comment, nor the rule of plus signs under ClinGen's header. */
function isData({ cells }: Row): boolean {
  return !/^(#|\+\+\+)/.test(cells[0]) && cells.some((cell) => cell.trim() !== "");
}
