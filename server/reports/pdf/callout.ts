import type { PdfDocument } from "./pdf_document.ts";
import { lineHeight, PAGE, TEXT, TEXT_WIDTH, type TextStyle, type Tone, TONES } from "./theme.ts";

const BAR = 1;
const PADDING = { x: 4.5, y: 2.2 };

export interface Callout {
  tone: Tone;
  title: string;
  text?: string;
  /** For the one statement that the reader must not miss. */
  large?: boolean;
}

/** A tinted box. One that is longer than a page goes on over the next. */
export function callout(pdf: PdfDocument, { tone, title, text, large }: Callout): void {
  const { ink, fill } = TONES[tone];
  const wrap = (content: string, style: TextStyle): { line: string; style: TextStyle }[] =>
    pdf.wrap(content, style, TEXT_WIDTH - 2 * PADDING.x).map((line) => ({ line, style }));
  const lines = [
    ...wrap(title, { ...large ? TEXT.lead : TEXT.strong, colour: ink }),
    ...text ? wrap(text, large ? TEXT.body : TEXT.cell) : [],
  ];
  const padding = large ? PADDING.y + 1 : PADDING.y;

  while (lines.length > 0) {
    let height = 2 * padding;
    let count = 0;
    while (count < lines.length && height < PAGE.bottom - PAGE.top - 20) {
      height += lineHeight(lines[count++].style);
    }
    pdf.reserve(height);
    pdf.doc.setFillColor(fill).rect(PAGE.left, pdf.y, TEXT_WIDTH, height, "F");
    pdf.doc.setFillColor(ink).rect(PAGE.left, pdf.y, BAR, height, "F");
    let y = pdf.y + padding + 0.3;
    for (const { line, style } of lines.splice(0, count)) {
      y = pdf.write([line], style, PAGE.left + PADDING.x, y);
    }
    pdf.y += height + 3;
  }
}
