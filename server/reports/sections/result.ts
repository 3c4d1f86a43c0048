import type { PolyTRow } from "../../../contract/api/poly_t.ts";
import { CNV_KIND_LABELS } from "../../../contract/cnv_words.ts";
import type { Format } from "../../../contract/format.ts";
import { printVaf } from "../../../contract/print_vaf.ts";
import { hasShortAllele } from "../../../contract/short_poly_t.ts";
import { classTone, verdictCell } from "../class_tone.ts";
import { copyWords, geneWords } from "../cnv_words.ts";
import { CAUTION, code, UNKNOWN } from "../evidence_rows.ts";
import { callout } from "../pdf/callout.ts";
import { paragraph } from "../pdf/paragraph.ts";
import type { PdfDocument } from "../pdf/pdf_document.ts";
import { type Cell, table } from "../pdf/table.ts";
import { TEXT } from "../pdf/theme.ts";
import { isSomatic, type ReportContent, type ReportVariant } from "../report_content.ts";
import { biomarkerWords, headline, tally, tractName, weaknesses } from "../result_words.ts";
import { genomicChange, shortened, zygosityWords } from "../variant_words.ts";

/** What the variant column holds on one line. Anything longer is whole under the evidence. */
const NAME_LENGTH = 40;
const MOST_GENES = 3;

export function resultSection(pdf: PdfDocument, content: ReportContent, format: Format): void {
  const { variants, cnvs, polyT, details } = content;
  const tone = classTone([...variants, ...cnvs]);
  const msi = content.biomarkers?.msi;
  const notable = (polyT && hasShortAllele(polyT)) || (msi?.status === "scored" && msi.verdict !== "stable");
  pdf.heading("Result");
  callout(pdf, {
    large: true,
    tone: tone === "neutral" && notable ? "warning" : tone,
    title: headline(content),
    text: [tally(content), ...biomarkerWords(content, format), ...weaknesses(content)].join(" "),
  });
  if (variants.length > 0) variantTable(pdf, content, format);
  if (cnvs.length > 0) cnvTable(pdf, content);
  if (polyT) polyTTable(pdf, polyT, tractName(content), format);

  pdf.heading("Interpretation");
  if (details.resultInterpretation) paragraph(pdf, details.resultInterpretation);
  else paragraph(pdf, "Not given", TEXT.label);
}

function variantTable(pdf: PdfDocument, content: ReportContent, format: Format): void {
  const somatic = isSomatic(content);
  table(pdf, {
    widths: [8, 25, 73, 25, 39],
    head: ["#", "Gene", "Variant", somatic ? "VAF" : "Zygosity", "Classification"],
    rows: content.variants.map((variant, index) => [
      ordinal(index),
      { text: variant.gene ?? "No gene", style: variant.gene ? TEXT.strong : TEXT.label },
      nameCell(variant),
      !somatic ? zygosityWords(variant) : variant.vaf === null ? UNKNOWN : printVaf(variant.vaf, format),
      verdictCell(variant),
    ]),
  });
}

function cnvTable(pdf: PdfDocument, { cnvs, variants }: ReportContent): void {
  table(pdf, {
    widths: [8, 44, 52, 27, 39],
    head: ["#", "Genes", "CNV", "Copies", "Classification"],
    rows: cnvs.map((cnv, index) => [
      ordinal(variants.length + index),
      cnv.genes.length > 0
        ? { text: geneWords(cnv, MOST_GENES).join("\n"), style: TEXT.strong }
        : { text: "No gene", style: TEXT.label },
      code(`${CNV_KIND_LABELS[cnv.cnvKind]}\n${cnv.coordinates}`),
      copyWords(cnv),
      verdictCell(cnv),
    ]),
  });
}

function polyTTable(pdf: PdfDocument, row: PolyTRow, tract: string, format: Format): void {
  const { polyT, alleles, coverage, prediction, doubts } = row;
  const [first, second] = alleles;
  const shares = first.t === second.t && first.tg === second.tg ? [first] : alleles;
  table(pdf, {
    widths: [67, 30, 34, 39],
    head: [`PolyT genotype, ${tract}`, "Spanning reads", "Allele shares", "Confidence"],
    rows: [
      [
        { text: polyT!, style: TEXT.strong },
        format.integer(coverage),
        shares.map(({ frequency }) => format.percent(frequency, 0)).join(" / "),
        prediction === 1 ? "HIGH" : { text: "LOW", style: CAUTION },
      ],
      ...doubts.length > 0 ? [[{ text: doubts.join(" "), style: CAUTION, span: 4 }]] : [],
    ],
  });
}

function ordinal(index: number): Cell {
  return { text: String(index + 1), style: TEXT.label };
}

function nameCell(variant: ReportVariant): Cell {
  const { transcript, hgvsc, hgvsp } = variant;
  const full = `${transcript}:${hgvsc}`;
  const names = hgvsc
    ? [...full.length > NAME_LENGTH ? [transcript, hgvsc] : [full], hgvsp]
    : [genomicChange(variant)];
  return code(names.flatMap((name) => name ? shortened(name, NAME_LENGTH) : []).join("\n"));
}
