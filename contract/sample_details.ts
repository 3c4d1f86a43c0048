import { ANALYSIS_TYPE } from "./workflows.ts";

export const GENDERS = { "1": "Female", "2": "Male" } as const;

const LABELS = {
  personName: "Name and last name",
  birthDate: "Birth date",
  gender: "Gender",
  personalId: "Personal ID",
  internalSampleId: "Internal sample ID",
  sampleType: "Sample type",
  sampleTaken: "Sample taken",
  sampleReceived: "Sample received",
  referredBy: "Ordering physician",
  referringHospital: "Referring hospital",
  indication: "Indication",
  indicationForTesting: "Indication for testing",
  resultInterpretation: "Result interpretation",
  description: "Description",
  examNote: "Examination note",
  hpo: "HPO terms",
  hpoNote: "HPO note",
  icd11: "ICD-11",
  icdNote: "ICD note",
} as const;

export type DetailField = keyof typeof LABELS;
export const DETAIL_FIELDS = Object.keys(LABELS) as DetailField[];

/** Pointed out before a sign-out, but never enforced. */
export const NEEDED_FOR_REPORT = [
  "personName",
  "birthDate",
  "gender",
  "referredBy",
  "internalSampleId",
  "sampleType",
  "indication",
  "indicationForTesting",
  "resultInterpretation",
] as const satisfies DetailField[];

/** The longest values, in characters. */
export const DETAIL_LIMITS = { line: 200, note: 4000, interpretation: 50_000, terms: 200 } as const;

export function detailLabel(field: DetailField, analysisType: number): string {
  return field === "indication" && analysisType === ANALYSIS_TYPE.somatic ? "Cancer type" : LABELS[field];
}
