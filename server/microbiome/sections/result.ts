import type { Format } from "../../../contract/format.ts";
import { localiseWarning } from "../../../contract/localise_warning.ts";
import { type DetailField, detailLabel, GENDERS } from "../../../contract/sample_details.ts";
import { callout } from "../../reports/pdf/callout.ts";
import { type Fact, factColumns, facts } from "../../reports/pdf/facts.ts";
import { paragraph } from "../../reports/pdf/paragraph.ts";
import type { PdfDocument } from "../../reports/pdf/pdf_document.ts";
import { TEXT } from "../../reports/pdf/theme.ts";
import type { MicrobiomeReport } from "../print_report.ts";

export function warningsSection(
  pdf: PdfDocument,
  { result: { warnings } }: MicrobiomeReport,
  format: Format,
): void {
  if (warnings.length > 0) {
    callout(pdf, {
      tone: "warning",
      title: "Quality warnings",
      text: localiseWarning(warnings.join("\n"), format),
    });
  }
}

/** Only what was filled in: a 16S sample need not be a patient's. */
export function sampleSection(
  pdf: PdfDocument,
  { details, analysedAt }: MicrobiomeReport,
  format: Format,
): void {
  const given = (values: Partial<Record<DetailField, string | null>>): Fact[] =>
    Object.entries(values).flatMap(([field, value]): Fact[] =>
      value ? [[detailLabel(field as DetailField, details.analysisType), value]] : []
    );
  const date = (value: string | null): string | null => value && format.date(value);
  const { personName, personalId, referredBy, referringHospital, internalSampleId, sampleType } = details;
  const gender = details.gender && GENDERS[details.gender];
  const [sampleTaken, sampleReceived, birthDate] = [
    details.sampleTaken,
    details.sampleReceived,
    details.birthDate,
  ].map(date);
  pdf.heading("Sample");
  factColumns(pdf, [
    ["Sample", { text: details.sampleName, style: TEXT.strong }],
    ...given({ internalSampleId, sampleType, sampleTaken, sampleReceived }),
    ["Analysed", format.date(analysedAt)],
  ], given({ personName, birthDate, gender, personalId, referredBy, referringHospital }));
  const reasons = given({
    indication: details.indication,
    indicationForTesting: details.indicationForTesting,
  });
  if (reasons.length > 0) facts(pdf, reasons);
}

export function figuresSection(
  pdf: PdfDocument,
  { result, details }: MicrobiomeReport,
  format: Format,
): void {
  const { inputReads, readsAfterAnalysis, totalLoss, sequenceVariants, shannon, fbRatio, enterotype } =
    result.summary;
  const strong = (label: string, text: string): Fact => [label, { text, style: TEXT.strong }];
  pdf.heading("Result");
  factColumns(pdf, [
    strong("Shannon index", format.decimal(shannon, 2)),
    strong("F/B ratio", fbRatio === null ? "Undefined: no Bacteroidetes" : format.decimal(fbRatio, 2)),
    strong("Enterotype", enterotype ?? "None assigned"),
    ["Sequence variants", format.integer(sequenceVariants)],
  ], [
    ["Input reads", format.integer(inputReads)],
    ["Reads after analysis", format.integer(readsAfterAnalysis)],
    ["Total loss", format.percent(totalLoss)],
  ]);
  if (!details.resultInterpretation) return;
  pdf.heading("Result interpretation");
  paragraph(pdf, details.resultInterpretation);
}
