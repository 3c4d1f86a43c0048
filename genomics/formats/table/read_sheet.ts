import { formatCount } from "../format_count.ts";
import type { CellBudget, Sheet, TableRow } from "./table.ts";
import { type NumberFormat, printNumber } from "./xlsx_numbers.ts";
import { attribute, elements, firstElement, type XmlElement, xmlText } from "./xml_elements.ts";

export interface Workbook {
  strings: string[];
  formats: NumberFormat[];
  from1904: boolean;
  budget: CellBudget;
}

/** Stands for a formula that no spreadsheet has calculated, as `#N/A` does for one that failed. */
const UNCALCULATED = "#FORMULA!";
const MAX_COLUMNS = 16_384;

/** Throws a `SyntaxError` for a sheet that no spreadsheet can have written. */
export function readSheet(xml: string, workbook: Workbook): Sheet {
  const rows: TableRow[] = [];
  let [line, hidden] = [0, 0];
  for (const element of elements(xml, "row")) {
    line = Number(attribute(element, "r") ?? line + 1);
    if (!Number.isSafeInteger(line)) throw new SyntaxError("A row has no number.");
    const row = element.content ? readRow(element, line, workbook) : undefined;
    if (!row) continue;
    rows.push(row);
    if (["1", "true"].includes(attribute(element, "hidden") ?? "")) hidden++;
  }
  const merged = elements(xml, "mergeCell").map((range) => attribute(range, "ref") ?? "")
    .find((range) => !/^[A-Z]+(\d+):[A-Z]+\1$/.test(range));
  const warnings = [
    hidden > 0 && `The sheet hides ${formatCount(hidden, "row")}. Hidden rows are read like the others.`,
    merged && `The cells ${merged.slice(0, 20)} are merged. Their value counts for the first row only.`,
  ];
  return { rows, warnings: warnings.filter((warning) => typeof warning === "string") };
}

function readRow({ content }: XmlElement, line: number, workbook: Workbook): TableRow | undefined {
  const cells: string[] = [];
  const numeric: number[] = [];
  let column = -1;
  for (const cell of elements(content, "c")) {
    const letters = /^[A-Z]{1,3}/.exec(attribute(cell, "r") ?? "")?.[0];
    column = letters
      ? [...letters].reduce((sum, one) => sum * 26 + one.charCodeAt(0) - 64, 0) - 1
      : column + 1;
    if (column >= MAX_COLUMNS) throw new SyntaxError("A cell lies outside the sheet.");
    const { text, isNumber } = cell.content ? readCell(cell, workbook) : { text: "" };
    if (text) cells[column] = text;
    if (isNumber) numeric.push(column);
  }
  const row = workbook.budget.row(line, cells);
  return row && numeric.length > 0 ? { ...row, numeric } : row;
}

function readCell(
  cell: XmlElement,
  { strings, formats, from1904 }: Workbook,
): { text: string; isNumber?: boolean } {
  const type = attribute(cell, "t") ?? "n";
  if (type === "inlineStr") return { text: richText(cell) };
  const value = xmlText(firstElement(cell.content, "v")?.content ?? "");
  if (value === "") return { text: type !== "str" && firstElement(cell.content, "f") ? UNCALCULATED : "" };
  if (type === "b") return { text: value === "0" ? "FALSE" : "TRUE" };
  if (type === "d") return { text: value.slice(0, 10) };
  if (type === "s") {
    if (strings[Number(value)] === undefined) throw new SyntaxError("A shared string is missing.");
    return { text: strings[Number(value)] };
  }
  if (type !== "n" || !Number.isFinite(Number(value))) return { text: value };
  const format = formats[Number(attribute(cell, "s") ?? 0)];
  return { text: printNumber(Number(value), format, from1904), isNumber: format === undefined };
}

/** The runs of a text, without the phonetic reading that may follow them. */
export function richText({ content }: XmlElement): string {
  let text = "";
  for (const run of elements(content.split(/<(?:\w{1,20}:)?rPh\b/, 1)[0], "t")) text += xmlText(run.content);
  return text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(parseInt(code, 16)));
}
