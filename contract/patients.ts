import { STATUS } from "./statuses.ts";

export const PATIENT_GENDERS = { M: "Man", W: "Woman" } as const;

/** The fields of a card that are typed or chosen. */
export const CARD_LABELS = {
  surname: "Surname",
  name: "Name",
  title: "Title",
  pid: "Birth No.",
  birthDate: "Birth date",
  gender: "Gender",
  ethnicId: "Ethnicity",
  nationality: "Nationality",
  insurance: "Insurance",
  phone: "Phone",
  email: "E-mail",
  street: "Street",
  city: "City",
  zip: "ZIP",
  countryId: "Country",
  note: "Note",
  icd11: "ICD11",
  diagnose1: "Main diagnosis",
  diagnose2: "Other diagnoses",
  privateNote: "Privat Notes",
  hpo: "HPO",
  height: "Height",
  weight: "Weight",
  pressure: "Blood pressure",
  smoker: "Smoker",
  drinker: "Drinker",
  affected: "Affected",
  carrier: "Carrier",
  deceased: "Deceased",
} as const;

export type CardField = keyof typeof CARD_LABELS;
export const CARD_FIELDS = Object.keys(CARD_LABELS) as CardField[];

/** In cm and kg. Wide enough for a preterm child, narrow enough to catch metres and grams. */
export const BODY_LIMITS = { height: { min: 10, max: 280 }, weight: { min: 0.1, max: 500 } } as const;

export const PATIENT_PAGE_SIZES = [5, 10, 25, 50, 100] as const;
export const PATIENT_SORTS = ["id", "name", "surname", "birthNo", "birthDate", "status"] as const;

/** By patient status, 0 to 4. The last is signed out, or passed for a microbiome sample, which is never signed. */
export const PATIENT_STATUS_LABELS = [
  "NO SAMPLES",
  "WAITING",
  "IN ANALYSIS",
  "IN REVIEW",
  "SIGNED OUT",
];

/** From the status of the patient's least advanced sample, if there is one. */
export function patientStatus(sampleStatus: number | null): number {
  if (sampleStatus === null) return 0;
  return 1 +
    [STATUS.submitted, STATUS.finished, STATUS.signedOut].filter((from) => sampleStatus >= from).length;
}

/** Completed years. A dead person has no present age. */
export function ageOn(
  today: string,
  { birthDate, deceased }: { birthDate: string | null; deceased: boolean },
): number | null {
  if (!birthDate || deceased || birthDate > today) return null;
  return parseInt(today) - parseInt(birthDate) - Number(today.slice(5) < birthDate.slice(5));
}

export function bodyMassIndex(
  { height, weight }: { height: number | null; weight: number | null },
): number | null {
  return height && weight ? Math.round(10 * weight / (height / 100) ** 2) / 10 : null;
}

export function patientName({ surname, name }: { surname: string | null; name: string | null }): string {
  return [surname, name].filter(Boolean).join(" ") || "Unnamed";
}
