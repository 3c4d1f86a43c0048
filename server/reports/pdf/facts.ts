import type { PdfDocument } from "./pdf_document.ts";
import { type Cell, table } from "./table.ts";
import { TEXT } from "./theme.ts";

export type Fact = [label: string, value: Cell];

const LABEL = 33;

/** Labels and their values, one a line. */
export function facts(pdf: PdfDocument, list: Fact[]): void {
  table(pdf, { plain: true, widths: [LABEL, 170 - LABEL], rows: list.map(factCells) });
}

/** Two lists of facts side by side. */
export function factColumns(pdf: PdfDocument, left: Fact[], right: Fact[]): void {
  const rows = Array.from(
    { length: Math.max(left.length, right.length) },
    (_, at) => [left, right].flatMap((list) => factCells(list[at] ?? ["", ""])),
  );
  table(pdf, { plain: true, widths: [LABEL, 85 - LABEL, LABEL, 85 - LABEL], rows });
}

export function factCells([label, value]: Fact): Cell[] {
  return [{ text: label, style: TEXT.label }, value];
}
