import type { PdfDocument } from "./pdf_document.ts";
import { PAGE, TEXT, TEXT_WIDTH, type TextStyle, TONES } from "./theme.ts";

const HEADER_Y = 12;
const FOOTER_Y = PAGE.bottom + 6;
const MARK_WIDTH = 45;
const MARK: TextStyle = { ...TEXT.strong, size: 8, colour: TONES.warning.ink };

export interface PageFrame {
  /** What the document is about. It is on every page, so that a loose one can be placed. */
  subject: string;
  /** Heads every page but the first. */
  runningTitle: string;
  synthetic: boolean;
}

/** Call it last: only then is the number of pages known. */
export function framePages(pdf: PdfDocument, { subject, runningTitle, synthetic }: PageFrame): void {
  const pages = pdf.doc.getNumberOfPages();
  const width = TEXT_WIDTH - MARK_WIDTH;
  for (let page = 1; page <= pages; page++) {
    pdf.doc.setPage(page);
    if (page > 1) pdf.write(pdf.wrap(runningTitle, TEXT.note, width), TEXT.note, PAGE.left, HEADER_Y);
    if (page > 1 && synthetic) pdf.write(["SYNTHETIC DEMO DATA"], MARK, PAGE.right, HEADER_Y, "right");
    pdf.rule(FOOTER_Y - 1.5);
    pdf.write(pdf.wrap(subject, TEXT.note, width), TEXT.note, PAGE.left, FOOTER_Y);
    pdf.write(
      [`Page ${page} of ${pages}`, "For research use only"],
      TEXT.note,
      PAGE.right,
      FOOTER_Y,
      "right",
    );
  }
}
