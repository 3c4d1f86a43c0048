import type { Format } from "../../../contract/format.ts";
import { callout } from "../pdf/callout.ts";
import type { PdfDocument } from "../pdf/pdf_document.ts";
import type { ReportContent } from "../report_content.ts";

export function noticesSection(
  pdf: PdfDocument,
  { synthetic, number, replaces }: ReportContent,
  format: Format,
): void {
  if (synthetic) {
    callout(pdf, {
      tone: "warning",
      title: "Synthetic demo data",
      text: "The genome, genes and evidence in this report are made up. It describes no real person.",
    });
  }
  if (replaces) {
    const { signedAt, signedBy, reason } = replaces;
    callout(pdf, {
      tone: "neutral",
      title: `This report replaces report ${number - 1}`,
      text:
        `That report was signed out on ${format.dateTime(signedAt)} by ${signedBy}, and is no longer valid.` +
        (reason ? ` Reason: ${reason}` : ""),
    });
  }
}
