import type { Format } from "../../../contract/format.ts";
import { describeReads, ENTEROTYPE_RULE, LOSSES, MIN_CONFIDENCE } from "../../../contract/microbiome.ts";
import { paragraph } from "../../reports/pdf/paragraph.ts";
import type { PdfDocument } from "../../reports/pdf/pdf_document.ts";
import { type Cell, table } from "../../reports/pdf/table.ts";
import { TEXT, type TextStyle } from "../../reports/pdf/theme.ts";
import type { MicrobiomeReport } from "../print_report.ts";

const LIMITS =
  "Shares are of reads, not of cells: they depend on DNA extraction, the primers and the number of 16S " +
  "genes in each organism. Species, fungi and viruses are not identified, and a taxon that is not listed may be " +
  "present below detection. No figure here has a clinical reference range.";

export function readsSection(pdf: PdfDocument, { result }: MicrobiomeReport, format: Format): void {
  const { inputReads, readsAfterAnalysis } = result.summary;
  const row = (text: string, reads: number, style?: TextStyle): Cell[] => [
    { text, style },
    { text: format.integer(reads), style, align: "right" },
    { text: format.percent(reads / inputReads), style, align: "right" },
  ];
  pdf.heading("Quality control");
  table(pdf, {
    record: true,
    widths: [120, 25, 25],
    head: ["Fate of the reads", { text: "Reads", align: "right" }, { text: "Share", align: "right" }],
    rows: [
      row("Input", inputReads, TEXT.strong),
      ...result.losses.map(({ reason, reads }) => row(LOSSES[reason], reads)),
      row("Kept", readsAfterAnalysis, TEXT.strong),
    ],
  });
}

export function methodSection(pdf: PdfDocument, { result, type }: MicrobiomeReport, format: Format): void {
  const { reads, tools, reference } = result;
  const method = `16S rRNA amplicons, analysed with vsearch ${tools.vsearch}. ${describeReads(reads)}. ` +
    "Reads were filtered, denoised into sequence variants and freed of chimeras. Names come from " +
    `${reference.taxonomy} (reference version ${reference.version}) and have at least ` +
    `${format.percent(MIN_CONFIDENCE, 0)} bootstrap support.`;
  const indices =
    "The Shannon index is that of the sequence variants, with the natural logarithm. F/B is the ratio of " +
    `Firmicutes (Bacillota) to Bacteroidetes (Bacteroidota). ${ENTEROTYPE_RULE}`;
  pdf.heading("Method and limits");
  for (const text of type === "taxa" ? [method, LIMITS] : [method, indices, LIMITS]) {
    paragraph(pdf, text, TEXT.note);
  }
}
