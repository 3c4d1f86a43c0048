import type { Format } from "../../../contract/format.ts";
import { code } from "../evidence_rows.ts";
import { paragraph } from "../pdf/paragraph.ts";
import type { PdfDocument } from "../pdf/pdf_document.ts";
import { table } from "../pdf/table.ts";
import { TEXT } from "../pdf/theme.ts";
import type { ReportContent } from "../report_content.ts";

const MOST_HOTSPOTS = 60;

export function hotspotSection(
  pdf: PdfDocument,
  { analysis: { metrics } }: ReportContent,
  format: Format,
): void {
  if (!metrics?.hotspots) return;
  const { count, underCovered } = metrics.hotspots;
  const say = (text: string): void => paragraph(pdf, text, TEXT.cell);
  const depth = `${format.integer(metrics.settings.minDepth)}×`;
  pdf.heading("Under-covered hotspots");
  if (underCovered.length === 0) {
    return say(`None. All ${format.integer(count)} hotspots are covered at least ${depth}.`);
  }
  const shown = underCovered.toSorted((a, b) => a.minDepth - b.minDepth).slice(0, MOST_HOTSPOTS);
  const rest = underCovered.filter((hotspot) => !shown.includes(hotspot));
  say(
    `Hotspots covered less than ${depth}, or outside the targets: ${
      format.integer(underCovered.length)
    } of ` +
      `${format.integer(count)}. A variant there may have been missed.`,
  );
  table(pdf, {
    widths: [28, 56, 54, 32],
    head: ["Gene", "Hotspot", "Region", { text: "Min. depth", align: "right" }],
    rows: shown.map(({ gene, name, contig, start, end, minDepth, state }) => [
      gene ?? "Outside genes",
      name ?? "",
      code(`${contig}:${start}${end > start ? `-${end}` : ""}`),
      { text: state === "outside" ? "Not targeted" : format.integer(minDepth), align: "right" },
    ]),
  });
  if (rest.length === 0) return;
  const genes = Map.groupBy(rest, ({ gene }) => gene ?? "outside genes");
  say(`The others, by gene: ${[...genes].map(([gene, { length }]) => `${gene} (${length})`).join(", ")}.`);
}
