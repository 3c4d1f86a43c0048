import type { CnvToSign } from "../../../contract/api/sign_out.ts";
import { cnvLabel } from "../../../contract/cnv_label.ts";
import type { Format } from "../../../contract/format.ts";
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

export function signedSection(pdf: PdfDocument, { samples, signed }: GlobalReport, format: Format): void {
  if (samples.length === 0) return;
  const results = new Map(signed.map((result) => [result.sampleId, result]));
  const waiting = samples.filter(({ sampleId }) => !results.has(sampleId));
  pdf.heading("Signed-out results");
  if (signed.length === 0) return paragraph(pdf, "No sample has been signed out.", TEXT.cell);
  paragraph(
    pdf,
    "As they were signed. Each sample's own report has the interpretation, the evidence and the limits.",
    TEXT.note,
  );
  for (const sample of samples) {
    const result = results.get(sample.sampleId);
    if (result) sampleTable(pdf, sample, result, format);
  }
  if (waiting.length > 0) {
    paragraph(
      pdf,
      `Not signed out, so without a result: ${waiting.map(({ name }) => name).join(", ")}.`,
      TEXT.cell,
    );
  }
}

function sampleTable(pdf: PdfDocument, sample: MeasuredSample, result: SignedResult, format: Format): void {
  const { number, signedAt, signedBy, variants, cnvs, polyT } = result;
  const note = (text: string): Cell[] => [{ text, style: TEXT.label, span: 4 }];
  const title = `${sample.name} · Report ${number} · Signed out ${format.dateTime(signedAt)} by ${signedBy}`;
  const rows = [...variants.map(variantRow), ...cnvs.map(cnvRow)];
  if (polyT) rows.push([{ text: "PolyT", style: TEXT.strong }, { text: polyT, style: TEXT.code, span: 3 }]);
  if (rows.length === 0) rows.push(note("Signed out without variants."));
  if (result.callSetId !== sample.callSetId) {
    rows.push(note("Signed on an earlier analysis than the one under Quality control."));
  }
  table(pdf, { widths: [25, 80, 26, 39], head: [{ text: title, span: 4 }], rows });
}

function variantRow(variant: ReportVariant): Cell[] {
  const { gene, transcript, hgvsc, hgvsp } = variant;
  const failed = failsFilters(variant) && `Failed filters: ${variant.filterCodes!.join(", ")}`;
  const names = [hgvsc && `${transcript}:${hgvsc}`, hgvsp, genomicChange(variant), failed];
  return [
    { text: gene ?? "No gene", style: gene ? TEXT.strong : TEXT.label },
    { text: names.filter(Boolean).join("\n"), style: TEXT.code },
    zygosityWords(variant),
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
