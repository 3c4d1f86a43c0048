import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { jsPDF } from "jspdf";
import type { FontName } from "./theme.ts";

// A PDF's built-in fonts have no č, ř or ≥.
const FILES: Record<FontName, string> = {
  sans: "DejaVuSansCondensed.ttf",
  bold: "DejaVuSansCondensed-Bold.ttf",
  mono: "DejaVuSansMono.ttf",
};

export function addFonts(doc: jsPDF): void {
  const { resolve } = createRequire(import.meta.url);
  for (const [name, file] of Object.entries(FILES)) {
    doc.addFileToVFS(file, readFileSync(resolve(`dejavu-fonts-ttf/ttf/${file}`), "base64"));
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
