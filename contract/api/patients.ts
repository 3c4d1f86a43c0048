import { z } from "zod";
import { BODY_LIMITS, PATIENT_SORTS } from "../patients.ts";
import { ROLE } from "../roles.ts";
import { Done, type Endpoints, Id, Moment, Nothing, text, WholeNumber } from "./endpoint.ts";
import { CalendarDate, change, clearable, HpoChoice, Icd11Choice, Line, Link, Note } from "./form_fields.ts";
import { decimal, idList, isRow, lenient, maybe, Switch, valueOrRow } from "./lenient.ts";
import { DetailFields } from "./sample_details.ts";

const Text = z.string().nullable();
const Amount = z.number().nullable();

export const Patient = z.object({
  patientId: z.number(),
  name: Text,
  surname: Text,
  birthNo: Text.describe("The card's pid"),
  birthDate: Text.describe("YYYY-MM-DD"),
  hash: z.string().describe("A random key, which says nothing about the person"),
  status: z.number().describe(
    "0 no samples, 1 waiting, 2 in analysis, 3 in review, 4 signed out (a microbiome sample: passed)",
  ),
  synthetic: z.boolean(),
});
export type Patient = z.infer<typeof Patient>;

export const PatientCard = z.object({
  ...Patient.omit({ birthNo: true, status: true }).shape,
  version: z.number().describe("Send it back with a save, to be told of a colleague's newer one"),
  title: Text,
  pid: Text.describe("The birth number"),
  age: Amount.describe("Completed years, computed"),
  gender: z.enum(["M", "W"]).nullable(),
  ethnicId: Amount,
  ethnic: Text,
  nationality: Text,
  insurance: Text,
  phone: Text,
  email: Text,
  street: Text,
  city: Text,
  zip: Text,
  countryId: Amount.describe("The numeric code of ISO 3166-1"),
  country: Text,
  note: Text,
  diagnose1: Text,
  diagnose2: Text,
  privateNote: Text,
  ...DetailFields.pick({ icd11: true, hpo: true }).shape,
  height: Amount.describe("cm"),
  weight: Amount.describe("kg"),
  bmi: Amount.describe("Computed"),
  pressure: Text,
  smoker: z.boolean().nullable(),
  drinker: z.boolean().nullable(),
  affected: z.boolean().nullable().describe("Null where it is not known"),
  carrier: z.boolean(),
  deceased: z.boolean(),
});
export type PatientCard = z.infer<typeof PatientCard>;

const YesNo = clearable(lenient(Switch, (given) => given === "yes" ? true : given === "no" ? false : given));

function measure({ min, max }: { min: number; max: number }, unit: string): z.ZodType<number, number> {
  const expected = `expected ${min} to ${max} ${unit}`;
  return decimal(z.number().min(min, expected).max(max, expected));
}

export const CardChange = z.object({
  patientId: Link.describe("Left out, or 0, to add a patient"),
  version: WholeNumber.nullish().describe("The version that the caller saw"),
  surname: Line,
  name: Line,
  title: Line,
  pid: Line,
  birthNo: Line.describe("Another name for pid"),
  birthDate: CalendarDate,
  gender: change(z.enum(["M", "W"], "expected M or W")),
  ethnicId: valueOrRow(Link, "ethnicId").optional(),
  nationality: Line,
  insurance: Line,
  phone: Line,
  email: Line,
  street: Line,
  city: Line,
  zip: Line,
  countryId: valueOrRow(Link, "countryId").optional(),
  note: Note,
  diagnose1: Note,
  diagnose2: Note,
  privateNote: Note,
  icd11: Icd11Choice,
  hpo: HpoChoice,
  height: clearable(measure(BODY_LIMITS.height, "cm")),
  weight: clearable(measure(BODY_LIMITS.weight, "kg")),
  pressure: Line,
  smoker: YesNo,
  drinker: YesNo,
  affected: YesNo,
  carrier: maybe(Switch),
  deceased: maybe(Switch),
});
export type CardChange = z.output<typeof CardChange>;

/** A form may send its choices back as the lists' own rows. */
function withChosenRows(card: unknown): unknown {
  if (!isRow(card)) return card;
  return {
    ...card,
    ...isRow(card.ethnic) && { ethnicId: card.ethnic },
    ...isRow(card.country) && { countryId: card.country },
  };
}

const PatientSearch = z.object({
  search: maybe(text(200)).describe("Every word must occur in the ID, names, birth number or birth date"),
  sort: maybe(z.enum(PATIENT_SORTS)),
  descending: maybe(Switch),
  page: maybe(WholeNumber.min(1)),
  pageSize: maybe(WholeNumber.min(1).max(1000)).describe("Without it, all patients are listed"),
});
export type PatientSearch = z.output<typeof PatientSearch>;

export const PatientSample = z.object({
  sampleId: z.number(),
  sampleName: z.string(),
  projectId: z.number(),
  projectName: z.string(),
  status: z.number(),
  description: Text,
  version: z.number().describe("Of the sample's details"),
});
export type PatientSample = z.infer<typeof PatientSample>;

export const Erasure = z.object({
  samples: z.array(PatientSample).describe("Their details are cleared. Their names, files and calls stay"),
  externalExaminationCount: z.number(),
  fileCount: z.number(),
  signedReports: z.array(z.object({
    signOutId: z.number(),
    sampleName: z.string(),
    userName: z.string(),
    made: Moment,
    resetAt: Moment.nullable(),
  })),
});
export type Erasure = z.infer<typeof Erasure>;

const OnePatient = z.object({ patientId: Id });

export const patientsApi = {
  "GET /patients": {
    summary: "The workspace's patients, the latest first. A search ignores case and diacritics",
    access: ROLE.viewer,
    input: PatientSearch,
    output: z.object({ patients: z.array(Patient), total: z.number(), page: z.number() }),
  },
  "GET /patient": {
    summary: "The patient with this hash",
    access: ROLE.viewer,
    input: z.object({ myhash: text(100) }),
    output: z.object({ patient: Patient }),
  },
  "GET /patient_card": {
    summary: "A patient's card. Opening it is audited",
    access: ROLE.viewer,
    input: OnePatient,
    output: z.object({ patientCard: PatientCard }),
  },
  "POST /patient_card": {
    summary: "Add a patient, or change a card. Fields that are left out stay as they are",
    access: ROLE.analyst,
    input: z.object({ patientCard: lenient(CardChange, withChosenRows) }),
    output: z.object({ ...Done.shape, patientCard: PatientCard }),
  },
  "GET /patient_lists": {
    summary: "The choices of the patient card",
    access: ROLE.viewer,
    input: Nothing,
    output: z.object({
      ethnicities: z.array(z.object({ ethnicId: z.number(), ethnic: z.string() })),
      countries: z.array(z.object({ countryId: z.number(), country: z.string() })),
      examTypes: z.array(z.object({ examTypeId: z.number(), examName: z.string() })),
    }),
  },
  "POST /examinations_patient": {
    summary: "A patient's NGS examinations",
    access: ROLE.viewer,
    input: OnePatient,
    output: z.object({ samples: z.array(PatientSample) }),
  },
  "GET /patient_erasure": {
    summary: "What deleting a patient would erase",
    access: ROLE.owner,
    input: OnePatient,
    output: Erasure,
  },
  "DELETE /patient": {
    summary: "Erase a patient's personal data for good",
    access: ROLE.owner,
    input: OnePatient.extend({
      signOutIds: maybe(idList("signOutId", 1000))
        .describe("The signed reports that may go. Unless all of the patient's are named, nothing is erased"),
    }),
    output: Done,
  },
} satisfies Endpoints;
