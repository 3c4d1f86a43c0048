import type { PdfDocument } from "./pdf_document.ts";
import { lineHeight, PAGE, TEXT, type TextStyle } from "./theme.ts";

/** Text of any length, over as many pages as it needs. */
export function paragraph(pdf: PdfDocument, text: string, style: TextStyle = TEXT.body): void {
  const lines = pdf.wrap(text, style);
  const height = lineHeight(style);
  pdf.reserve(Math.min(lines.length, 3) * height);
  for (const line of lines) {
    pdf.reserve(height);
    pdf.y = pdf.write([line], style, PAGE.left, pdf.y);
  }
  pdf.y += 2;
}
