import { formatCount } from "../format_count.ts";
import { InputError } from "../input_error.ts";

/** A row that holds something. Its cells are trimmed text, without the empty ones at its end. */
export interface TableRow {
  /** Where the row starts in a text file, or its number in a sheet. */
  line: number;
  cells: string[];
  /** The columns that a workbook stores as numbers, and which so have lost any leading zeros. */
  numeric?: number[];
}

export interface Sheet {
  /** Absent for a text file. */
  name?: string;
  rows: TableRow[];
  warnings: string[];
}

export const TABLE_LIMITS = {
  unpackedBytes: 32 * 2 ** 20,
  lineChars: 1_000_000,
  lines: 50_000,
  cells: 1_000_000,
  chars: 16_000_000,
} as const;

/** Counts what all of a file's sheets hold, and refuses the file when that is too much. */
export class CellBudget {
  #cells = 0;
  #chars = 0;
  #rows = 0;

  constructor(readonly fileName: string) {}

  /** Cleans a row's cells. An empty row gives nothing. */
  row(line: number, written: string[]): TableRow | undefined {
    const filled = written.slice(0, written.findLastIndex(Boolean) + 1);
    this.#spend(line, this.#cells += filled.length, TABLE_LIMITS.cells, "cell");
    // One shared string of a workbook can fill any number of cells.
    this.#chars += filled.reduce((sum, cell) => sum + cell.length, 0);
    this.#spend(line, this.#chars, TABLE_LIMITS.chars, "character");
    const cells = Array.from(filled, (cell = "") => clean(cell));
    cells.length = cells.findLastIndex(Boolean) + 1;
    if (cells.length === 0) return undefined;
    this.#spend(line, ++this.#rows, TABLE_LIMITS.lines, "row");
    return { line, cells };
  }

  #spend(line: number, spent: number, limit: number, noun: string): void {
    if (spent <= limit) return;
    throw InputError.at(this.fileName, line, `the file has over ${formatCount(limit, noun)}. Split it.`);
  }
}

function clean(cell: string): string {
  // A workbook can spell any character, also those that the database cannot store.
  return cell.toWellFormed().normalize("NFC").replace(/[^\t-\r -\uFFFF]/g, " ").replace(
    /[\u00AD\u200B\u200E\u200F\u2060\uFEFF]/g,
    "",
  )
    .replace(/[\u00A0\u2007\u2009\u202F]/g, " ").replace(/\r\n?/g, "\n").trim()
    // The two ways to make a spreadsheet keep a value as text: ="007" and '007.
    .replace(/^="([^"]*)"$/, "$1").replace(/^'(?=[\d=+\-@])/, "");
}

/** `A`, `B`, … `AA`, as a spreadsheet names its columns. */
export function columnLetter(index: number): string {
  return (index < 26 ? "" : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + index % 26);
}
