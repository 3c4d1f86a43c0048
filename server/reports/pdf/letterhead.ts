import type { PdfDocument } from "./pdf_document.ts";
import { COLOUR, PAGE, TEXT, TEXT_WIDTH } from "./theme.ts";

const TOP = 16;
const LOGO_BOX = { width: 52, height: 17 };

export interface Laboratory {
  name: string;
  address: string | null;
  /** A PNG or JPEG image as a data URL. */
  logo: string | null;
}

/** Opens the first page: the laboratory, then the document's title. */
export function letterhead(pdf: PdfDocument, lab: Laboratory, title: string, subtitle: string): void {
  const logoEnd = lab.logo ? drawLogo(pdf, lab.logo) : TOP;
  const [x, align] = lab.logo ? [PAGE.right, "right" as const] : [PAGE.left, "left" as const];
  const width = TEXT_WIDTH - LOGO_BOX.width - 8;
  let y = pdf.write(pdf.wrap(lab.name, TEXT.heading, width), TEXT.heading, x, TOP, align);
  if (lab.address) y = pdf.write(pdf.wrap(lab.address, TEXT.note, width), TEXT.note, x, y + 0.5, align);
  y = Math.max(y, logoEnd) + 3.5;
  pdf.rule(y, COLOUR.accent, 0.5);
  y = pdf.write(pdf.wrap(title, TEXT.title), TEXT.title, PAGE.left, y + 5.5);
  pdf.y = pdf.write(pdf.wrap(subtitle, TEXT.label), TEXT.label, PAGE.left, y) + 4;
}

function drawLogo({ doc }: PdfDocument, logo: string): number {
  const { width, height, fileType } = doc.getImageProperties(logo);
  const scale = Math.min(LOGO_BOX.width / width, LOGO_BOX.height / height);
  doc.addImage(logo, fileType, PAGE.left, TOP, width * scale, height * scale, undefined, "FAST");
  return TOP + height * scale;
}
