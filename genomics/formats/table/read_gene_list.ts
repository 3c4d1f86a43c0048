import { MAX_GENES } from "../../../contract/api/filter_choice.ts";
import type { GeneList } from "../../../contract/api/panels.ts";
import { LISTS } from "../../../contract/lists.ts";
import { formatCount } from "../format_count.ts";
import { InputError } from "../input_error.ts";
import { quote } from "../quote.ts";
import { headingMatcher, MAX_TITLE_ROWS, sheetWarnings, unreadColumns } from "./find_header.ts";
import { readTable } from "./read_table.ts";
import type { Sheet, TableRow } from "./table.ts";

export interface GeneWord {
  line: number;
  text: string;
}

export interface GeneWords {
  words: GeneWord[];
  /** The words of each cell above the heading, which are a title unless they turn out to be genes. */
  above: GeneWord[][];
  warnings: string[];
}

/** The reference's spelling of a symbol, or nothing. */
type LookUp = (text: string) => string | undefined;

const MAX_SYMBOL_CHARS = 100;
/** A table of transcripts or diseases names a gene several times. */
const MAX_WORDS = 2 * MAX_GENES;
const match = headingMatcher(LISTS.panel.columns);
const isHeading = (cell: string): boolean => Boolean(match(cell));

/** What spreadsheets make of MARCH1 or SEPT2: `1-Mar`, `Sep-02`, `1.bře`, `2019-03-01`, `1. 3. 2019`, `43525`. */
const DATES = [
  /^\d{1,2}[-./ ] ?(\p{L}{3}|I{1,3}|IX|XI{0,2})\.?([-./ ] ?\d{2,4})?$/u,
  /^(jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec|bře|zář|říj|pro)[-./ ]\d{1,4}$/i,
  /^\d{1,4}[-./] ?\d{1,2}([-./] ?\d{0,4})?([ T][\d:.]+Z?)?$/,
  /^[34]\d{4}$/,
];

/** The words of the column that a heading marks as genes, or else of every cell. */
export function readGeneWords(bytes: Uint8Array, fileName: string): GeneWords {
  const sheets = readTable(bytes, fileName, isHeading);
  const sheet = sheets.find((one) => headerIndex(one) >= 0) ?? sheets[0];
  const index = headerIndex(sheet);
  const headings = sheet.rows[index]?.cells ?? [];
  // In `Genes, BRCA1, TP53` the heading is the label of a row.
  const across = isHeading(headings[0] ?? "") && areSymbols(headings.slice(1));
  const places = headings.length > 1 && !across ? geneColumns(headings) : undefined;
  const rows = sheet.rows.slice(index + 1);
  if (across) rows.unshift({ line: sheet.rows[index].line, cells: headings.slice(1) });
  const words = rows.flatMap((row) => cellWords(row, places).flat());
  const above = sheet.rows.slice(0, Math.max(0, index)).flatMap((row) => cellWords(row));
  if (words.length + above.flat().length > MAX_WORDS) {
    throw new InputError(`${fileName} has over ${formatCount(MAX_WORDS, "symbol")}. Is it a list of genes?`);
  }
  const isRead = (place: number): boolean =>
    !places || places.includes(place) || isHeading(headings[place] ?? "");
  const unread = unreadColumns(headings, rows, isRead, "Columns beside that of the genes are");
  return { words, above, warnings: [...sheetWarnings(sheets, sheet), ...unread] };
}

/** Whatever is no known symbol is listed back. */
export function lookUpGenes(list: GeneWords, lookUp: LookUp): GeneList {
  const { words, warnings } = wantedWords(list, lookUp);
  const genes = new Set<string>();
  const problems: GeneList["problems"] = [];
  for (const { line, text } of words) {
    const symbol = lookUp(text);
    if (symbol) genes.add(symbol);
    else problems.push({ line, text, ...diagnose(text) });
  }
  return { genes: [...genes].sort(), problems, warnings };
}

/** A title may stand above the heading. Genes may not, or they would be dropped with it. */
export function wantedWords({ words, above, warnings }: GeneWords, lookUp: LookUp): Omit<GeneWords, "above"> {
  if (above.some((cell) => cell.length > 0 && cell.every(({ text }) => lookUp(text)))) {
    return { words: [...above.flat(), ...words], warnings };
  }
  const title = above.flat().map(({ text }) => text).join(" ");
  return {
    words,
    warnings: title ? [...warnings, `The rows above the header are not read: ${quote(title)}.`] : warnings,
  };
}

export function diagnose(text: string): { cause: "date" | "unknown"; message: string } {
  return isDate(text)
    ? {
      cause: "date",
      message: `${text} is a date. A spreadsheet has probably changed a gene symbol; type it again.`,
    }
    : {
      cause: "unknown",
      message: `${text} is not a gene of the reference. Check its spelling and its current name.`,
    };
}

function isDate(text: string): boolean {
  return DATES.some((form) => form.test(text));
}

function headerIndex({ rows }: Sheet): number {
  return rows.slice(0, MAX_TITLE_ROWS).findIndex(({ cells }) => cells.some(isHeading));
}

/** Headings may be in capitals too, but hardly all of them, and with a digit. */
function areSymbols(cells: string[]): boolean {
  return cells.every((cell) => /^[A-Z]([A-Z\d-]|orf)*$/.test(cell)) &&
    cells.some((cell) => /\d/.test(cell) && !/^(HG|GRCH|ICD)-?\d\d$/.test(cell));
}

/** Beside a column of symbols, "Gene name" holds descriptions. */
function geneColumns(headings: string[]): number[] {
  const all = headings.flatMap((heading, place) => isHeading(heading) ? [place] : []);
  const symbols = all.filter((place) => !/name/i.test(headings[place]));
  return symbols.length > 0 ? symbols : all;
}

function cellWords({ line, cells }: TableRow, places?: number[]): GeneWord[][] {
  return (places?.map((place) => cells[place] ?? "") ?? cells).map((cell) =>
    cell.split(/[\t\n,;|"]/).map((part) => part.trim())
      .flatMap((part) => isDate(part) ? [part] : part.split(/\s+/))
      .filter(Boolean).map((text) => ({ line, text: text.slice(0, MAX_SYMBOL_CHARS).toWellFormed() }))
  );
}
