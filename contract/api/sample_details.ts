import { z } from "zod";
import { ROLE } from "../roles.ts";
import { DETAIL_LIMITS } from "../sample_details.ts";
import { Done, type Endpoints, Id, Moment, text, WholeNumber } from "./endpoint.ts";
import { CalendarDate, change, HpoChoice, Icd11Choice, Line, Link, Note } from "./form_fields.ts";
import { maybe, Switch } from "./lenient.ts";

const Text = z.string().nullable();

export const DetailFields = z.object({
  personName: Text,
  birthDate: Text.describe("YYYY-MM-DD"),
  gender: z.enum(["1", "2"]).nullable().describe("1 female, 2 male"),
  personalId: Text,
  internalSampleId: Text,
  sampleType: Text,
  sampleTaken: Text.describe("YYYY-MM-DD"),
  sampleReceived: Text.describe("YYYY-MM-DD"),
  referredBy: Text.describe("The ordering physician"),
  referringHospital: Text,
  indication: Text.describe("For a somatic analysis, the cancer type"),
  indicationForTesting: Text,
  resultInterpretation: Text,
  description: Text,
  examNote: Text,
  hpo: z.array(z.object({ hpoId: z.string(), hpoTermName: Text })),
  hpoNote: Text,
  icd11: z.array(z.object({ icd11Code: z.string(), icd11Search: Text.describe("The code's title") })),
  icdNote: Text,
});
export type DetailFields = z.infer<typeof DetailFields>;

export const SampleDetails = z.object({
  sampleId: z.number(),
  sampleName: z.string(),
  projectId: z.number(),
  analysisType: z.number(),
  status: z.number(),
  patientId: z.number().nullable(),
  statim: z.boolean(),
  readyForReport: z.boolean(),
  version: z.number().describe("Send it back with a save, to be told of a colleague's newer one"),
  ...DetailFields.shape,
});
export type SampleDetails = z.infer<typeof SampleDetails>;

export const DetailsChange = z.object({
  sampleId: Id,
  version: WholeNumber.nullish().describe("The version that the caller saw"),
  sampleName: text(DETAIL_LIMITS.line).min(1, "a sample needs a name")
    .regex(/^[^\p{Cc}/\\]*$/u, "a name cannot hold a slash, a tab or a line break").nullish(),
  patientId: Link.describe("The patient to link the sample to; null unlinks it"),
  personName: Line,
  birthDate: CalendarDate,
  gender: change(z.enum(["1", "2"], "expected 1 (female) or 2 (male)")),
  personalId: Line,
  internalSampleId: Line,
  sampleType: Line,
  sampleTaken: CalendarDate,
  sampleReceived: CalendarDate,
  referredBy: Line,
  referringHospital: Line,
  indication: Note,
  cancerType: Note.describe("Another name for indication"),
  indicationForTesting: Note,
  resultInterpretation: change(text(DETAIL_LIMITS.interpretation)),
  description: Note,
  examNote: Note,
  hpo: HpoChoice,
  hpoNote: Note,
  icd11: Icd11Choice,
  icdNote: Note,
});
export type DetailsChange = z.output<typeof DetailsChange>;

export const SampleRecord = z.object({
  recordId: z.number(),
  made: Moment,
  userName: z.string().nullable().describe("Absent where the system acted"),
  text: z.string(),
});
export type SampleRecord = z.infer<typeof SampleRecord>;

export const sampleDetailsApi = {
  "GET /examination": {
    summary: "A sample's details",
    access: ROLE.viewer,
    input: z.object({ sampleId: Id }),
    output: z.object({ sample: SampleDetails }),
  },
  "PUT /examination": {
    summary: "Change a sample's details. Fields that are left out stay as they are",
    access: ROLE.analyst,
    input: DetailsChange,
    output: z.object({ ...Done.shape, sample: SampleDetails }),
  },
  "PATCH /examination": {
    summary: "Mark a sample ready for report. With statim or report given, set those marks instead",
    access: ROLE.analyst,
    input: z.object({ sampleId: Id, statim: maybe(Switch), readyForReport: maybe(Switch) }),
    output: z.object({ ...Done.shape, sample: SampleDetails }),
  },
  "GET /examination_records": {
    summary: "What has happened to a sample, the latest first",
    access: ROLE.viewer,
    input: z.object({ sampleId: Id }),
    output: z.object({ records: z.array(SampleRecord) }),
  },
} satisfies Endpoints;
