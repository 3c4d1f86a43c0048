import type { MsiResult, TmbResult } from "../../contract/biomarker_results.ts";
import { type Biomarkers, MSI_SCALE, MSI_VERDICTS } from "../../contract/biomarkers.ts";
import type { Format } from "../../contract/format.ts";
import { facts } from "../reports/pdf/facts.ts";
import { paragraph } from "../reports/pdf/paragraph.ts";
import type { PdfDocument } from "../reports/pdf/pdf_document.ts";
import { type Cell, table } from "../reports/pdf/table.ts";
import { TEXT } from "../reports/pdf/theme.ts";

/** Prints nothing for a sample that has neither. */
export function biomarkersSection(
  pdf: PdfDocument,
  biomarkers: Biomarkers | null | undefined,
  format: Format,
): void {
  if (!biomarkers) return;
  pdf.heading("Microsatellite instability (MSI)");
  printMsi(pdf, biomarkers.msi, format);
  pdf.heading("Tumour mutational burden (TMB)");
  printTmb(pdf, biomarkers.tmb, format);
}

function printMsi(pdf: PdfDocument, msi: MsiResult, format: Format): void {
  if (msi.status === "no_result") return paragraph(pdf, `No result. ${msi.reason}`, TEXT.cell);
  const { verdict, percent, unstableSites, sites, against, controls, notes } = msi;
  facts(pdf, [
    ["Result", { text: MSI_VERDICTS[verdict], style: TEXT.strong }],
    [
      "MSI percent",
      `${format.percent(percent / 100)} (${format.integer(unstableSites)} of ${format.integer(sites)} sites)`,
    ],
    // The baseline's samples are other patients', so they are not named.
    [
      "Compared with",
      against === "normal"
        ? `Matched normal ${controls[0]}`
        : `A baseline of ${controls.length} stable samples`,
    ],
  ]);
  paragraph(pdf, [MSI_SCALE, ...notes].join(" "), TEXT.cell);
}

function printTmb(pdf: PdfDocument, tmb: TmbResult, { decimal, integer }: Format): void {
  const { perMegabase, interval, reason, calls, counted, steps, territory, notes } = tmb;
  if (!interval) return paragraph(pdf, `No result. ${reason}`, TEXT.cell);
  facts(pdf, [
    ["TMB", { text: `${decimal(perMegabase)} mutations per Mb`, style: TEXT.strong }],
    ["95% interval", `${decimal(interval[0])} to ${decimal(interval[1])}`],
    ["Coding territory", `${decimal(territory / 1e6, 3)} Mb`],
  ]);
  const right = (text: string): Cell => ({ text, align: "right" });
  table(pdf, {
    widths: [140, 30],
    head: ["Filter step", right("Variants")],
    rows: [
      ["Total variants", right(integer(calls))],
      ...steps.map(({ label, removed }) => [label, right(removed === 0 ? "0" : `−${integer(removed)}`)]),
      [{ text: "Variants after filter", style: TEXT.strong }, right(integer(counted))],
    ],
  });
  paragraph(pdf, notes.join(" "), TEXT.cell);
}
