import { counted, type Format } from "../../../contract/format.ts";
import type { CoverageGap } from "../../../contract/metrics.ts";
import type { GeneGaps } from "../coverage_summary.ts";
import { paragraph } from "../pdf/paragraph.ts";
import type { PdfDocument } from "../pdf/pdf_document.ts";
import { type Cell, table } from "../pdf/table.ts";
import { TEXT } from "../pdf/theme.ts";
import type { ReportContent } from "../report_content.ts";

export function coverageSection(
  pdf: PdfDocument,
  { analysis: { metrics }, coverage }: ReportContent,
  format: Format,
): void {
  const say = (text: string): void => paragraph(pdf, text, TEXT.cell);
  pdf.heading("Under-covered regions");
  if (!metrics) {
    return say(
      "The variants came from an uploaded VCF, which has no coverage data. It is not known which regions were read deeply enough.",
    );
  }
  const { count, bases, targetBases } = metrics.gaps;
  const depth = `${format.integer(metrics.settings.minDepth)}×`;
  if (count === 0) {
    return say(`All ${format.integer(targetBases)} target bases are covered at least ${depth}.`);
  }

  const share = bases / targetBases;
  say(
    `${format.integer(bases)} of ${format.integer(targetBases)} target bases ` +
      `(${
        share < 0.0001 ? `under ${format.percent(0.0001, 2)}` : format.percent(share, 2)
      }) are covered less than ${depth}, ` +
      `in ${counted(count, "region", format)}. A variant there may have been missed.`,
  );
  if (!coverage) return say("The list of these regions is not available.");
  if (coverage.by === "region") return regionTable(pdf, coverage.regions, format);
  const others = coverage.otherGenes === 0
    ? ""
    : ` The table has the genes with the lowest depth, and those of the findings and of the filter; ${
      format.integer(coverage.otherGenes)
    } more genes have such regions.`;
  say(`The list is long, so it is summarised by gene.${others} The laboratory holds the full list.`);
  geneTable(pdf, coverage.genes, format);
}

function regionTable(pdf: PdfDocument, regions: CoverageGap[], format: Format): void {
  table(pdf, {
    widths: [56, 54, 16, 22, 22],
    head: ["Gene", "Region", right("Bases"), right("Min. depth"), right("Mean depth")],
    rows: regions.map(({ genes, contig, start, end, minDepth, meanDepth }) => [
      genes.map(({ gene, exon }) => exon ? `${gene}, exon ${exon}` : gene).join("\n") || "Outside genes",
      { text: `${contig}:${start}-${end}`, style: TEXT.code },
      right(format.integer(end - start + 1)),
      right(format.integer(minDepth)),
      right(format.decimal(meanDepth)),
    ]),
  });
}

function geneTable(pdf: PdfDocument, genes: GeneGaps[], format: Format): void {
  table(pdf, {
    widths: [80, 30, 30, 30],
    head: ["Gene", right("Regions"), right("Bases"), right("Min. depth")],
    rows: genes.map(({ gene, regions, bases, minDepth }) => [
      gene ?? "Outside genes",
      ...[regions, bases, minDepth].map((figure) => right(format.integer(figure))),
    ]),
  });
}

function right(text: string): Cell {
  return { text, align: "right" };
}
