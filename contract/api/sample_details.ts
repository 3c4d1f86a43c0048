import { z } from "zod";
import { ROLE } from "../roles.ts";
import { DETAIL_LIMITS } from "../sample_details.ts";
import { Done, type Endpoints, Id, text, WholeNumber } from "./endpoint.ts";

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
  version: z.number().describe("Send it back with a save, to be told of a colleague's newer one"),
  ...DetailFields.shape,
});
export type SampleDetails = z.infer<typeof SampleDetails>;

/** An absent field stays as it is; null or an empty text clears it. */
function change<Value extends z.ZodType>(value: Value): z.ZodOptional<z.ZodType<z.output<Value> | null>> {
  return z.preprocess(
    (given) => typeof given === "number" ? String(given) : String(given).trim() === "" ? null : given,
    value.nullable(),
  ).optional() as z.ZodOptional<z.ZodType<z.output<Value> | null>>;
}

const Line = change(text(DETAIL_LIMITS.line));
const Note = change(text(DETAIL_LIMITS.note));
const CalendarDate = change(
  z.iso.date("expected a date as YYYY-MM-DD").refine(
    (date) => date >= "1850",
    "expected a year from 1850 on",
  ),
);
const HpoId = text(20).toUpperCase().regex(/^HP:\d{7}$/, "expected an id such as HP:0001250");
const Icd11Code = text(20).toUpperCase().regex(/^[0-9A-Z]+(\.[0-9A-Z]+)?$/, "expected a code such as 2C61.0");
const TermName = text(500).nullish();

export const DetailsChange = z.object({
  sampleId: Id,
  version: WholeNumber.nullish().describe("The version that the caller saw"),
  sampleName: text(DETAIL_LIMITS.line).min(1, "a sample needs a name")
    .regex(/^[^\p{Cc}/\\]*$/u, "a name cannot hold a slash, a tab or a line break").nullish(),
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
  hpo: z.array(
    z.preprocess(
      (term) => typeof term === "string" ? { hpoId: term } : term,
      z.object({ hpoId: HpoId, hpoTermName: TermName }),
    ),
  ).max(DETAIL_LIMITS.terms).nullish().describe("Ids, or objects as a read gives them"),
  hpoNote: Note,
  icd11: z.array(
    z.preprocess(
      (entry) => typeof entry === "string" ? { icd11Code: entry } : entry,
      z.object({ icd11Code: Icd11Code, icd11Search: TermName }),
    ),
  ).max(DETAIL_LIMITS.terms).nullish().describe("Codes, or objects as a read gives them"),
  icdNote: Note,
});
export type DetailsChange = z.output<typeof DetailsChange>;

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
} satisfies Endpoints;
