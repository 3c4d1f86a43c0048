import { counted, type Format } from "../../../contract/format.ts";
import { code } from "../evidence_rows.ts";
import { callout } from "../pdf/callout.ts";
import { paragraph } from "../pdf/paragraph.ts";
import type { PdfDocument } from "../pdf/pdf_document.ts";
import { table } from "../pdf/table.ts";
import { TEXT } from "../pdf/theme.ts";
import type { ReportContent } from "../report_content.ts";

const MOST_REGIONS = 30;

/** Where a CNV could have been seen. Why a sample was not assessed at all is under the method. */
export function copyNumberSection(pdf: PdfDocument, { copyNumber }: ReportContent, format: Format): void {
  const { assessed, targetCount, unassessedCount, unassessed, warnings } = copyNumber;
  const say = (text: string): void => paragraph(pdf, text, TEXT.cell);
  if (!assessed && warnings.length === 0) return;
  pdf.heading("Copy-number assessment");
  if (assessed && unassessedCount === 0) say(`All ${format.integer(targetCount)} targets were assessed.`);
  else if (assessed) {
    const shown = unassessed.slice(0, MOST_REGIONS);
    const more = unassessedCount - shown.reduce((sum, { binCount }) => sum + binCount, 0);
    say(
      `On ${format.integer(unassessedCount)} of ${
        format.integer(targetCount)
      } targets, a one-copy loss of that target alone ` +
        `could not have been seen.${more > 0 ? ` The table leaves out ${counted(more, "target")}.` : ""}`,
    );
    table(pdf, {
      widths: [46, 54, 70],
      head: ["Gene", "Region", "Reason"],
      rows: shown.map((
        { label, coordinates, reason },
      ) => [label || "Outside genes", code(coordinates), reason]),
    });
  }
  if (warnings.length === 0) return;
  callout(pdf, {
    tone: "warning",
    title: "The copy-number analysis raised warnings",
    text: warnings.map((warning) => `• ${warning}`).join("\n"),
  });
}
