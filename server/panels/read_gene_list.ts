import { parse } from "csv-parse/sync";
import type { GeneList } from "../../contract/api/panels.ts";
import { Refused } from "../errors.ts";

interface Cell {
  line: number;
  text: string;
}

/** The reference's spelling of a symbol, or nothing. */
type LookUp = (text: string) => string | undefined;

const DELIMITERS = ["\t", ";", ","];
const GENE_HEADING = /^((hgnc|approved|gene)[ _]?)?(gen|gene|genes|geny|symbol|symbols)$|^gene[ _]?names?$/i;
const MAX_TITLE_LINES = 20;

/** What spreadsheets make of MARCH1 or SEPT2: `1-Mar`, `Sep-02`, `1.bře`, `2019-03-01`, `1. 3. 2019`, `43525`. */
const DATES = [
  /^\d{1,2}[-./ ] ?(\p{L}{3}|I{1,3}|IX|XI{0,2})\.?([-./ ] ?\d{2,4})?$/u,
  /^(jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)[-./ ]\d{1,4}$/i,
  /^\d{1,4}[-./] ?\d{1,2}([-./] ?\d{0,4})?([ T][\d:.]+Z?)?$/,
  /^[34]\d{4}$/,
];

/**
 * Reads symbols from the column of a table that a heading marks as genes, or else from every cell and word.
 * Whatever is no known symbol is listed back.
 */
export function readGeneList(text: string, lookUp: LookUp): GeneList {
  const genes = new Set<string>();
  const problems: GeneList["problems"] = [];
  for (const { line, text: cell } of geneCells(text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"), lookUp)) {
    for (const word of isDate(cell) ? [cell] : words(cell)) {
      const symbol = lookUp(word);
      if (symbol) genes.add(symbol);
      else problems.push({ line, text: word, ...diagnose(word) });
    }
  }
  return { genes: [...genes].sort(), problems };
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

/** UTF-8, UTF-16 with its mark, or else Windows-1250. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  if (bytes.includes(0)) {
    throw new Refused("invalid", "This is not a text file. Save the list as CSV, or paste the genes.");
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1250").decode(bytes);
  }
}

function isDate(text: string): boolean {
  return DATES.some((form) => form.test(text));
}

function words(text: string): string[] {
  return text.split(/[\s,;"]+/).filter((word) => word !== "");
}

function geneCells(text: string, lookUp: LookUp): Cell[] {
  const lines = text.split("\n");
  for (const [index, line] of lines.slice(0, MAX_TITLE_LINES).entries()) {
    const headings = splitLine(line);
    if (headings.some((heading) => GENE_HEADING.test(heading))) {
      return headings.length > 1 ? columnCells(lines, index) : allCells(lines, index + 1);
    }
    // A title may stand above the heading. Genes may not, or they would be dropped with it.
    if (headings.some((cell) => words(cell).every(lookUp))) break;
  }
  return allCells(lines, 0);
}

function splitLine(line: string): string[] {
  return line.split(/[\t;,]/).map((cell) => cell.replaceAll('"', "").trim()).filter((cell) => cell !== "");
}

function allCells(lines: string[], first: number): Cell[] {
  return lines.slice(first).flatMap((line, index) =>
    splitLine(line).map((text) => ({ line: first + index + 1, text }))
  );
}

function columnCells(lines: string[], heading: number): Cell[] {
  const options = {
    delimiter: DELIMITERS.find((delimiter) => lines[heading].includes(delimiter)),
    relax_column_count: true,
    relax_quotes: true,
    info: true,
  };
  let rows: { record: string[]; info: { lines: number } }[];
  try {
    // Empty lines in place of the title keep the line numbers.
    rows = parse("\n".repeat(heading) + lines.slice(heading).join("\n"), options) as unknown as typeof rows;
  } catch (error) {
    throw new Refused(
      "invalid",
      `The table cannot be read. ${(error as Error).message}. Mend it, or paste the genes alone.`,
    );
  }
  const columns = rows[heading].record.flatMap((name, index) =>
    GENE_HEADING.test(name.trim()) ? [index] : []
  );
  if (columns.length === 0) return allCells(lines, heading);
  return rows.slice(heading + 1).flatMap(({ record, info }) =>
    columns.map((column) => ({ line: info.lines, text: record[column]?.trim() ?? "" }))
  );
}
