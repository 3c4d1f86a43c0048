import type { Format } from "../../../contract/format.ts";
import { callout } from "../pdf/callout.ts";
import type { PdfDocument } from "../pdf/pdf_document.ts";
import type { ReportContent } from "../report_content.ts";

export function signatureSection(
  pdf: PdfDocument,
  { signedBy, signedAt, locale }: ReportContent,
  format: Format,
): void {
  pdf.y += 4;
  callout(pdf, {
    tone: "neutral",
    title: `Signed out by ${signedBy} on ${format.dateTime(signedAt)} (${locale.timeZone})`,
    text: "For research use only. Not for use in diagnostic procedures. End of report.",
  });
}
