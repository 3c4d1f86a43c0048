import { jsPDF } from "jspdf";
import { addFonts, printable } from "./fonts.ts";
import { COLOUR, LINE_HEIGHT, lineHeight, PAGE, TEXT, TEXT_WIDTH, type TextStyle } from "./theme.ts";

const HEADING = { above: 5, height: 8.5 };

/** An A4 document that is filled from the top down. The blocks beside this file draw on it. */
export class PdfDocument {
  readonly doc: jsPDF = new jsPDF({ unit: "mm", format: "a4", compress: true, putOnlyUsedFonts: true });
  /** Where the next block starts. */
  y: number = PAGE.top;
  #heading?: string;

  constructor(properties: { title: string; author: string }) {
    addFonts(this.doc);
    this.doc.setLineHeightFactor(LINE_HEIGHT).setLanguage("en-GB");
    this.doc.setProperties({ ...properties, creator: "Readout" });
  }

  /** Starts a section. It is drawn with the block that follows, so that it never ends a page. */
  heading(text: string): void {
    this.#heading = text;
  }

  /** Moves to a new page unless this much fits on the current one. Every block starts with it. */
  reserve(height: number): void {
    const heading = this.#heading;
    this.#heading = undefined;
    if (heading && this.y > PAGE.top) this.y += HEADING.above;
    if (this.y > PAGE.top && this.y + height + (heading ? HEADING.height : 0) > PAGE.bottom) {
      this.doc.addPage();
      this.y = PAGE.top;
    }
    if (!heading) return;
    this.write([heading], TEXT.heading, PAGE.left, this.y);
    this.rule(this.y + HEADING.height - 2.2);
    this.y += HEADING.height;
  }

  /** The text as this style can print it. */
  printable(text: string, style: TextStyle): string {
    this.#use(style);
    return printable(this.doc, text);
  }

  /** Breaks at spaces, and inside a word only when it is longer than a whole line. */
  wrap(text: string, style: TextStyle, width: number = TEXT_WIDTH): string[] {
    return this.doc.splitTextToSize(this.printable(text, style), width);
  }

  /** Draws lines from `wrap` with their top at `y`, and returns where they end. */
  write(lines: string[], style: TextStyle, x: number, y: number, align: "left" | "right" = "left"): number {
    this.#use(style);
    const height = lineHeight(style);
    for (const [index, line] of lines.entries()) {
      if (line) this.doc.text(line, x, y + (index + 0.5) * height, { baseline: "middle", align });
    }
    return y + lines.length * height;
  }

  rule(y: number, colour: string = COLOUR.rule, thickness = 0.2): void {
    this.doc.setDrawColor(colour).setLineWidth(thickness).line(PAGE.left, y, PAGE.right, y);
  }

  bytes(): Uint8Array {
    return new Uint8Array(this.doc.output("arraybuffer"));
  }

  #use({ font, size, colour }: TextStyle): void {
    this.doc.setFont(font, "normal").setFontSize(size).setTextColor(colour);
  }
}
