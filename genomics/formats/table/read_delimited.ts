import { CsvError, parse } from "csv-parse/sync";
import { formatCount } from "../format_count.ts";
import { InputError } from "../input_error.ts";
import { CellBudget, TABLE_LIMITS, type TableRow } from "./table.ts";

export type IsHeading = (cell: string) => boolean;

/** In the order in which they win a tie. A comma is the likeliest to be part of a value. */
const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLED_LINES = 50;
const MAX_HEADER_CHARS = 10_000;

/** The rows of text whose lines end in `\n`. */
export function readDelimited(text: string, fileName: string, isHeading: IsHeading): TableRow[] {
  const lines = splitLines(text, fileName);
  const declared = /^"?sep=(.)"?[;,\t]*$/i.exec(lines[0])?.[1];
  if (declared) lines[0] = "";
  const delimiter = declared ?? chooseDelimiter(lines, isHeading);
  dropForeignPadding(lines, delimiter, isHeading);
  const budget = new CellBudget(fileName);
  const rows: TableRow[] = [];
  let line = 1;
  const badQuote = (): InputError =>
    InputError.at(
      fileName,
      line,
      'a quotation mark (") opens a value and is not closed. Close or remove it.',
    );

  function take(record: string[]): null {
    const breaks = record.reduce((sum, cell) => sum + cell.split("\n").length - 1, 0);
    if (breaks > 0 && !isWellQuoted(lines.slice(line - 1, line + breaks).join("\n"), delimiter)) {
      throw badQuote();
    }
    const row = budget.row(line, record);
    if (row) rows.push(row);
    line += breaks + 1;
    return null;
  }

  try {
    parse(lines.join("\n"), { ...options(delimiter), relax_quotes: true, on_record: take });
  } catch (error) {
    throw error instanceof CsvError ? badQuote() : error;
  }
  return rows;
}

/** Excel of another locale splits `15,5;Brno` at the comma, and then pads every other line with one. */
function dropForeignPadding(lines: string[], delimiter: string, isHeading: IsHeading): void {
  const header = lines.slice(0, SAMPLED_LINES)
    .find((line) => line.slice(0, MAX_HEADER_CHARS).split(delimiter).filter(isHeading).length > 1);
  const padding = header?.at(-1);
  if (padding === delimiter || padding !== "," && padding !== ";") return;
  for (const [index, line] of lines.entries()) {
    let end = line.length;
    while (line[end - 1] === padding) end--;
    lines[index] = line.slice(0, end);
  }
}

function options(delimiter: string): object {
  return { delimiter, record_delimiter: "\n", relax_column_count: true, ltrim: true };
}

/** A stray mark, forgiven, would join all rows up to the next one into a single value. */
function isWellQuoted(record: string, delimiter: string): boolean {
  try {
    parse(record, { ...options(delimiter), rtrim: true });
    return true;
  } catch {
    return false;
  }
}

function splitLines(text: string, fileName: string): string[] {
  // A sheet that was formatted to its last row is saved with a million empty ones.
  let end = text.length;
  while (end > 0 && "\n\t;, ".includes(text[end - 1])) end--;
  const lines = text.slice(0, end).split("\n", TABLE_LIMITS.lines + 1);
  if (lines.length > TABLE_LIMITS.lines) {
    throw new InputError(`${fileName} has over ${formatCount(TABLE_LIMITS.lines, "line")}. Split it.`);
  }
  const long = lines.findIndex(({ length }) => length > TABLE_LIMITS.lineChars);
  if (long < 0) return lines;
  const limit = formatCount(TABLE_LIMITS.lineChars, "character");
  throw InputError.at(fileName, long + 1, `the line has over ${limit}. Is this a list?`);
}

/** The one that makes the best header, else the one on most lines. Counting alone falls for decimal commas. */
function chooseDelimiter(lines: string[], isHeading: IsHeading): string {
  const sample = lines.filter((line) => line.trim() !== "").slice(0, SAMPLED_LINES)
    .map((line) => line.slice(0, MAX_HEADER_CHARS));
  const score = (delimiter: string): number => {
    const headings = sample.map((line) => line.split(delimiter).filter(isHeading).length);
    const split = sample.filter((line) => line.replace(/"[^"]*"/g, "").includes(delimiter));
    return Math.max(0, ...headings) * (SAMPLED_LINES + 1) + split.length;
  };
  const scores = DELIMITERS.map(score);
  return DELIMITERS[scores.indexOf(Math.max(...scores))];
}
