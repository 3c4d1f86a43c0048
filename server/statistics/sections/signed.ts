import type { CnvToSign } from "../../../contract/api/sign_out.ts";
import { type Biomarkers, MSI_VERDICTS } from "../../../contract/biomarkers.ts";
import { cnvLabel } from "../../../contract/cnv_label.ts";
import type { Format } from "../../../contract/format.ts";
import { printVaf } from "../../../contract/print_vaf.ts";
import { ANALYSIS_TYPE } from "../../../contract/workflows.ts";
import type { MeasuredSample } from "../../quality/project_quality.ts";
import { verdictCell } from "../../reports/class_tone.ts";
import { copyWords } from "../../reports/cnv_words.ts";
import { paragraph } from "../../reports/pdf/paragraph.ts";
import type { PdfDocument } from "../../reports/pdf/pdf_document.ts";
import { type Cell, table } from "../../reports/pdf/table.ts";
import { TEXT } from "../../reports/pdf/theme.ts";
import type { ReportVariant } from "../../reports/report_content.ts";
import { failsFilters, genomicChange, zygosityWords } from "../../reports/variant_words.ts";
import type { GlobalReport, SignedResult } from "../global_report.ts";

export function signedSection(
  pdf: PdfDocument,
  { samples, signed, workflow }: GlobalReport,
  format: Format,
): void {
  if (samples.length === 0) return;
  const results = new Map(signed.map((result) => [result.sampleId, result]));
  const waiting = samples.filter(({ sampleId }) => !results.has(sampleId));
  pdf.heading("Signed-out results");
  if (signed.length === 0) return paragraph(pdf, "No sample has been signed out.", TEXT.cell);
  for (const sample of samples) {
    const result = results.get(sample.sampleId);
    if (result) sampleTable(pdf, sample, result, format, workflow.analysisType === ANALYSIS_TYPE.somatic);
  }
  paragraph(
    pdf,
    "As they were signed. Each sample's own report has the interpretation, the evidence and the limits.",
    TEXT.note,
  );
  if (waiting.length > 0) {
    paragraph(
      pdf,
      `Not signed out, so without a result: ${waiting.map(({ name }) => name).join(", ")}.`,
      TEXT.cell,
    );
  }
}

function sampleTable(
  pdf: PdfDocument,
  sample: MeasuredSample,
  result: SignedResult,
  format: Format,
  isSomatic: boolean,
): void {
  const { number, signedAt, signedBy, variants, cnvs, polyT, biomarkers } = result;
  const note = (text: string): Cell[] => [{ text, style: TEXT.label, span: 4 }];
  const title = `${sample.name} · Report ${number} · Signed out ${format.dateTime(signedAt)} by ${signedBy}`;
  const amount = (variant: ReportVariant): string =>
    isSomatic ? `VAF ${printVaf(variant.vaf, format)}` : zygosityWords(variant);
  const rows = [...variants.map((variant) => variantRow(variant, amount(variant))), ...cnvs.map(cnvRow)];
  if (polyT) rows.push([{ text: "PolyT", style: TEXT.strong }, { text: polyT, style: TEXT.code, span: 3 }]);
  if (rows.length === 0) rows.push(note("Signed out without variants."));
  if (biomarkers) rows.push(...biomarkerRows(biomarkers, format));
  if (result.callSetId !== sample.callSetId) {
    rows.push(note("Signed on an earlier analysis than the one under Quality control."));
  }
  table(pdf, { widths: [25, 80, 26, 39], head: [{ text: title, span: 4 }], rows });
}

function biomarkerRows({ msi, tmb: { perMegabase } }: Biomarkers, format: Format): Cell[][] {
  return [
    ["MSI", msi.status === "scored" ? MSI_VERDICTS[msi.verdict] : "No result"],
    ["TMB", perMegabase === undefined ? "No result" : `${format.decimal(perMegabase)} mutations per Mb`],
  ].map(([name, text]) => [{ text: name, style: TEXT.strong }, { text, span: 3 }]);
}

function variantRow(variant: ReportVariant, amount: string): Cell[] {
  const { gene, transcript, hgvsc, hgvsp } = variant;
  const failed = failsFilters(variant) && `Failed filters: ${variant.filterCodes!.join(", ")}`;
  const names = [hgvsc && `${transcript}:${hgvsc}`, hgvsp, genomicChange(variant), failed];
  return [
    { text: gene ?? "No gene", style: gene ? TEXT.strong : TEXT.label },
    { text: names.filter(Boolean).join("\n"), style: TEXT.code },
    amount,
    verdictCell(variant),
  ];
}

function cnvRow(cnv: CnvToSign): Cell[] {
  const [gene] = cnv.genes;
  return [
    { text: gene ?? "No gene", style: gene ? TEXT.strong : TEXT.label },
    { text: `${cnvLabel(cnv)}\n${cnv.coordinates}`, style: TEXT.code },
    `Copies: ${copyWords(cnv)}`,
    verdictCell(cnv),
  ];
}
