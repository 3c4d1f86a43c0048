import type { Format } from "../../../contract/format.ts";
import { localiseWarning } from "../../../contract/localise_warning.ts";
import { callout } from "../pdf/callout.ts";
import { factColumns } from "../pdf/facts.ts";
import { paragraph } from "../pdf/paragraph.ts";
import type { PdfDocument } from "../pdf/pdf_document.ts";
import { TEXT } from "../pdf/theme.ts";
import type { ReportContent } from "../report_content.ts";

export function qualitySection(pdf: PdfDocument, { analysis }: ReportContent, format: Format): void {
  const { metrics, warnings } = analysis;
  pdf.heading("Quality control");
  if (metrics) {
    const { summary } = metrics;
    factColumns(pdf, [
      ["Mean depth", `${format.decimal(summary.meanDepth)}×`],
      ["Median depth", `${format.integer(summary.medianDepth)}×`],
      ["Target bases ≥ 30×", format.percent(summary.fraction30x)],
      ["Target bases ≥ 100×", format.percent(summary.fraction100x)],
      ["Reads on target", format.percent(summary.onTargetFraction)],
    ], [
      ["Reads", format.integer(summary.totalReads)],
      ["Bases ≥ Q30", format.percent(summary.q30Fraction)],
      ["Aligned reads", format.percent(summary.alignedFraction)],
      [
        "Duplicates",
        summary.duplicateFraction === undefined ? "Not marked" : format.percent(summary.duplicateFraction),
      ],
    ]);
  } else paragraph(pdf, "An uploaded VCF has no reads, so their quality was not measured.", TEXT.cell);

  if (warnings.length === 0) return paragraph(pdf, "The analysis raised no warnings.", TEXT.cell);
  callout(pdf, {
    tone: "warning",
    title: "Quality warnings",
    text: warnings.map((warning) => `• ${localiseWarning(warning, format)}`).join("\n"),
  });
}
