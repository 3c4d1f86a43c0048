import { __createTable as layOut, autoTable, type CellDef, type UserOptions } from "jspdf-autotable";
import type { PdfDocument } from "./pdf_document.ts";
import { COLOUR, PAGE, TEXT, TEXT_WIDTH, type TextStyle } from "./theme.ts";

/** A table up to this tall is not split between pages. */
const KEPT_WHOLE = { usual: 50, record: 135 };
/** Of a taller one, at least this much starts on a page. */
const SMALLEST_START = 35;

export type Cell = string | { text: string; style?: TextStyle; span?: number; align?: "right" };

export interface Table {
  /** Shares of the text width. */
  widths: number[];
  /** Repeated on every page that the table reaches. */
  head?: Cell[];
  rows: Cell[][];
  /** Without rules and side padding, for labels and their values. */
  plain?: boolean;
  /** Its rows describe one thing, so it is worth some empty space to keep them on one page. */
  record?: boolean;
}

export function table(pdf: PdfDocument, { widths, head, rows, plain, record }: Table): void {
  const total = widths.reduce((sum, width) => sum + width);
  const options: UserOptions = {
    theme: "plain",
    head: head && [head.map((cell) => define(pdf, cell, TEXT.strong))],
    body: rows.map((row) => row.map((cell) => define(pdf, cell, TEXT.cell))),
    margin: {
      left: PAGE.left,
      right: PAGE.width - PAGE.right,
      top: PAGE.top,
      bottom: PAGE.height - PAGE.bottom,
    },
    tableWidth: TEXT_WIDTH,
    rowPageBreak: "avoid",
    columnStyles: Object.fromEntries(
      widths.map((width, at) => [at, { cellWidth: width / total * TEXT_WIDTH }]),
    ),
    styles: {
      cellPadding: plain
        ? { top: 1, bottom: 0.4, left: 0, right: 3 }
        : { top: 1.4, bottom: 0.6, horizontal: 2 },
    },
    headStyles: plain ? {} : { fillColor: COLOUR.panel, cellPadding: { top: 2, bottom: 1.2, horizontal: 2 } },
    bodyStyles: plain ? {} : { lineColor: COLOUR.rule, lineWidth: { bottom: 0.12 } },
  };
  const height = layOut(pdf.doc, options).allRows().reduce((sum, row) => sum + row.height, 0);
  pdf.reserve(height <= KEPT_WHOLE[record ? "record" : "usual"] ? height : SMALLEST_START);
  autoTable(pdf.doc, { ...options, startY: pdf.y, didDrawPage: ({ cursor }) => void (pdf.y = cursor!.y) });
  pdf.y += plain ? 2 : 3;
}

function define(pdf: PdfDocument, cell: Cell, usual: TextStyle): CellDef {
  const { text, style = usual, span, align } = typeof cell === "string" ? { text: cell } : cell;
  return {
    content: pdf.printable(text, style),
    colSpan: span,
    styles: {
      font: style.font,
      fontStyle: "normal",
      fontSize: style.size,
      textColor: style.colour,
      halign: align ?? "left",
    },
  };
}
