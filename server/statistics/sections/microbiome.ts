import { ABSENT, type Format } from "../../../contract/format.ts";
import { ENTEROTYPE_RULE } from "../../../contract/microbiome.ts";
import type { MicrobiomeSummary } from "../../../contract/microbiome_metrics.ts";
import { sampleStatusLabel } from "../../../contract/statuses.ts";
import { paragraph } from "../../reports/pdf/paragraph.ts";
import type { PdfDocument } from "../../reports/pdf/pdf_document.ts";
import { type Cell, table } from "../../reports/pdf/table.ts";
import { TEXT } from "../../reports/pdf/theme.ts";
import type { GlobalReport } from "../global_report.ts";

const FIGURES = ["Input reads", "Reads kept", "Total loss", "Shannon", "F/B ratio"];

export function microbiomeSection(
  pdf: PdfDocument,
  { samples, microbiome }: GlobalReport,
  format: Format,
): void {
  if (samples.length === 0) return;
  const summaries = new Map(microbiome!.map(({ sampleId, result }) => [sampleId, result.summary]));
  pdf.heading("Samples");
  table(pdf, {
    widths: [40, 21, 21, 20, 21, 17, 30],
    head: ["Sample", ...FIGURES.map(right), "Enterotype"],
    rows: samples.map(({ sampleId, name, status }) => [
      `${name}\n${sampleStatusLabel(status).toLowerCase()}`,
      ...figureCells(summaries.get(sampleId), format),
    ]),
  });
  paragraph(pdf, `F/B is the ratio of Firmicutes to Bacteroidetes. ${ENTEROTYPE_RULE}`, TEXT.note);
}

function figureCells(summary: MicrobiomeSummary | undefined, { integer, percent, decimal }: Format): Cell[] {
  if (!summary) return [{ text: "No result", style: TEXT.label, span: FIGURES.length + 1 }];
  const { inputReads, readsAfterAnalysis, totalLoss, shannon, fbRatio, enterotype } = summary;
  const figures = [
    integer(inputReads),
    integer(readsAfterAnalysis),
    percent(totalLoss),
    decimal(shannon, 2),
    decimal(fbRatio, 2),
  ];
  return [...figures.map(right), enterotype ?? ABSENT];
}

function right(text: string): Cell {
  return { text, align: "right" };
}
