import type { Format } from "../../../contract/format.ts";
import {
  type DetailField,
  detailLabel,
  GENDERS,
  NEEDED_FOR_REPORT,
} from "../../../contract/sample_details.ts";
import { type Fact, factColumns, facts } from "../pdf/facts.ts";
import type { PdfDocument } from "../pdf/pdf_document.ts";
import { TEXT } from "../pdf/theme.ts";
import type { ReportContent } from "../report_content.ts";

export function patientSection(pdf: PdfDocument, { details }: ReportContent, format: Format): void {
  // An empty field is left out, unless a reader would look for it.
  const fact = (
    field: DetailField,
    value: string | null,
    label = detailLabel(field, details.analysisType),
  ): Fact[] => {
    if (value) return [[label, field === "personName" ? { text: value, style: TEXT.strong } : value]];
    const isNeeded = (NEEDED_FOR_REPORT as readonly string[]).includes(field);
    return isNeeded ? [[label, { text: "Not given", style: TEXT.label }]] : [];
  };
  const date = (value: string | null): string | null => value && format.date(value);
  const term = (id: string, name: string | null): string => name ? `${name} (${id})` : id;

  pdf.heading("Patient and sample");
  factColumns(pdf, [
    ...fact("personName", details.personName, "Patient"),
    ...fact("birthDate", date(details.birthDate)),
    ...fact("gender", details.gender && GENDERS[details.gender]),
    ...fact("personalId", details.personalId),
    ...fact("referredBy", details.referredBy),
    ...fact("referringHospital", details.referringHospital),
  ], [
    ["Sample", { text: details.sampleName, style: TEXT.strong }],
    ...fact("internalSampleId", details.internalSampleId),
    ...fact("sampleType", details.sampleType),
    ...fact("sampleTaken", date(details.sampleTaken)),
    ...fact("sampleReceived", date(details.sampleReceived)),
  ]);

  pdf.heading("Clinical information");
  facts(pdf, [
    ...fact("indication", details.indication),
    ...fact("indicationForTesting", details.indicationForTesting),
    ...fact("hpo", details.hpo.map(({ hpoId, hpoTermName }) => term(hpoId, hpoTermName)).join("; ")),
    ...fact("hpoNote", details.hpoNote),
    ...fact(
      "icd11",
      details.icd11.map(({ icd11Code, icd11Search }) => term(icd11Code, icd11Search)).join("; "),
    ),
    ...fact("icdNote", details.icdNote),
  ]);
}
