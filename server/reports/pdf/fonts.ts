import { readFileSync } from "node:fs";
import type { jsPDF } from "jspdf";
import { packageFile } from "../../program.ts";
import type { FontName } from "./theme.ts";

// A PDF's built-in fonts have no č, ř or ≥.
export const FONT_FILES: Record<FontName, string> = {
  sans: "dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf",
  bold: "dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf",
  mono: "dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf",
};

export function addFonts(doc: jsPDF): void {
  for (const [name, file] of Object.entries(FONT_FILES)) {
    doc.addFileToVFS(file, readFileSync(packageFile(file), "base64"));
    doc.addFont(file, name, "normal");
  }
}

/** Text that the current font can draw whole. A character that it lacks is spelled `[U+4E2D]`, never dropped. */
export function printable(doc: jsPDF, text: string): string {
  const font = doc.getFont().metadata as { characterToGlyph(code: number): number };
  return text.normalize("NFC").replace(/\r\n?|[\v\f\u2028\u2029]/g, "\n").replaceAll("\t", "    ")
    .replace(/[^\n -~]/gu, (character) => {
      const code = character.codePointAt(0)!;
      const drawable = code <= 0xffff && font.characterToGlyph(code) > 0;
      return drawable ? character : `[U+${code.toString(16).toUpperCase().padStart(4, "0")}]`;
    });
}
