import {
  composition,
  largestShares,
  type Share,
  taxonName,
  UNCLASSIFIED,
} from "../../../contract/composition.ts";
import { ABSENT, type Format } from "../../../contract/format.ts";
import { type Rank, rankLabel, RANKS } from "../../../contract/microbiome.ts";
import { paragraph } from "../../reports/pdf/paragraph.ts";
import type { PdfDocument } from "../../reports/pdf/pdf_document.ts";
import { type Cell, table } from "../../reports/pdf/table.ts";
import { COLOUR, PAGE, TEXT } from "../../reports/pdf/theme.ts";
import type { MicrobiomeReport } from "../print_report.ts";

const ROW = 4.4;
const AXIS = 9;
const BARS = { left: PAGE.left + 60, width: 90 };
const SMALL = { ...TEXT.cell, size: 7 };

/** The largest taxa of a rank, as bars. */
export function compositionSection(
  rank: Rank,
  count: number,
): (pdf: PdfDocument, report: MicrobiomeReport, format: Format) => void {
  return (pdf, { result }, format) => {
    pdf.heading(`Composition by ${rank}`);
    shareBars(pdf, largestShares(composition(result.taxa, rank), count), format);
  };
}

function shareBars(pdf: PdfDocument, shares: Share[], format: Format): void {
  const largest = 100 * Math.max(...shares.map(({ fraction }) => fraction));
  const step = largest > 50 ? 20 : largest > 25 ? 10 : 5;
  const end = Math.ceil(largest / step) * step;
  const height = shares.length * ROW;
  pdf.reserve(height + AXIS);
  const { doc, y: top } = pdf;
  for (let tick = 0; tick <= end; tick += step) {
    const x = BARS.left + BARS.width * tick / end;
    doc.setDrawColor(COLOUR.rule).setLineWidth(0.15).line(x, top, x, top + height + 0.8);
    centred(pdf, format.integer(tick), x, top + height + 1);
  }
  centred(pdf, "Share of the reads kept (%)", BARS.left + BARS.width / 2, top + height + 4.6);
  for (const [index, { name, fraction }] of shares.entries()) {
    const y = top + index * ROW;
    const [label, more] = pdf.wrap(name, TEXT.cell, BARS.left - PAGE.left - 5);
    pdf.write([more ? `${label}…` : label], TEXT.cell, PAGE.left, y + 0.3);
    doc.setFillColor(name.startsWith(UNCLASSIFIED) ? COLOUR.muted : COLOUR.accent)
      .rect(BARS.left, y + 0.8, BARS.width * 100 * fraction / end, ROW - 1.6, "F");
    pdf.write(
      [pdf.printable(format.percent(fraction, 2), TEXT.cell)],
      TEXT.cell,
      PAGE.right,
      y + 0.3,
      "right",
    );
  }
  pdf.y = top + height + AXIS;
}

function centred(pdf: PdfDocument, text: string, x: number, y: number): void {
  const line = pdf.printable(text, TEXT.note);
  pdf.write([line], TEXT.note, x - pdf.doc.getTextWidth(line) / 2, y);
}

export function taxaSection(
  pdf: PdfDocument,
  { result: { taxa, summary } }: MicrobiomeReport,
  format: Format,
): void {
  const above = ["phylum", "order", "family"] as const;
  const right = (text: string, style = SMALL): Cell => ({ text, style, align: "right" });
  pdf.heading("All taxa");
  table(pdf, {
    widths: [29, 29, 34, 47, 15, 16],
    head: [...above.map(rankLabel), "Genus", { text: "Reads", align: "right" }, {
      text: "Share",
      align: "right",
    }],
    rows: taxa.map(({ lineage, reads }) => [
      ...[...above.map((rank) => lineage[RANKS.indexOf(rank)] ?? ABSENT), taxonName(lineage)].map((text) => ({
        text,
        style: SMALL,
      })),
      right(format.integer(reads)),
      right(format.percent(reads / summary.readsAfterAnalysis, 2)),
    ]),
  });
  paragraph(pdf, `A dash (${ABSENT}) stands where no name could be given with confidence.`, TEXT.note);
}
