import { execFileSync } from "node:child_process";

/** A PDF's pages as poppler reads them, with every run of white space as one space. */
export function pdfPages(bytes) {
  const text = execFileSync("pdftotext", ["-raw", "-", "-"], { input: bytes, encoding: "utf8" });
  return text.split("\f").slice(0, -1).map((page) => page.replace(/\s+/g, " ").trim());
}

/** The text of a PDF, given as bytes or as the answer to a call. */
export async function pdfText(pdf) {
  return pdfPages(pdf instanceof Response ? await pdf.bytes() : pdf).join(" ");
}
