import { z } from "zod";
import { ROLE } from "../roles.ts";
import { Done, type Endpoints, Id, WholeNumber } from "./endpoint.ts";
import { StoredFile } from "./files.ts";
import { CalendarDate, Line, Link, Note } from "./form_fields.ts";
import { valueOrRow } from "./lenient.ts";

const Text = z.string().nullable();

/** On the wire the organisation is `subject`, the name that a workspace has there too. */
const ORGANISATION = "The organisation that made the examination";

export const ExternalExamination = z.object({
  externalExaminationId: z.number(),
  patientId: z.number(),
  version: z.number().describe("Send it back with a save, to be told of a colleague's newer one"),
  examTypeId: z.number().nullable(),
  examName: Text,
  sampleId: z.number().nullable().describe("The related NGS examination"),
  sampleName: Text,
  started: Text.describe("YYYY-MM-DD"),
  doctor: Text,
  doctorContact: Text,
  workspace: Text.describe(ORGANISATION),
  description: Text,
  externalId: Text,
  fileCount: z.number(),
});
export type ExternalExamination = z.infer<typeof ExternalExamination>;

const ExternalChange = z.object({
  externalExaminationId: Link.describe("Left out, or 0, to add an examination"),
  patientId: Link.describe("Needed for a new one"),
  version: WholeNumber.nullish().describe("The version that the caller saw"),
  examTypeId: valueOrRow(Link, "examTypeId").optional(),
  sampleId: valueOrRow(Link, "sampleId").optional().describe("One of the same patient's samples"),
  started: CalendarDate,
  doctor: Line,
  doctorContact: Line,
  workspace: Line.describe(ORGANISATION),
  description: Note,
  externalId: Line,
});
export type ExternalChange = z.output<typeof ExternalChange>;

const OneExamination = z.object({ externalExaminationId: Id });

export const externalExaminationsApi = {
  "POST /examinations_ext_patient": {
    summary: "A patient's external examinations",
    access: ROLE.viewer,
    input: z.object({ patientId: Id }),
    output: z.object({ externalExaminations: z.array(ExternalExamination) }),
  },
  "GET /examination_ext_detail": {
    summary: "An external examination",
    access: ROLE.viewer,
    input: OneExamination,
    output: z.object({ externalExamination: ExternalExamination }),
  },
  "POST /examination_ext_detail": {
    summary: "Add or change an external examination. Fields that are left out stay as they are",
    access: ROLE.analyst,
    input: z.object({ data: ExternalChange }),
    output: z.object({ ...Done.shape, externalExamination: ExternalExamination, files: z.array(StoredFile) }),
  },
  "DELETE /examination_ext_detail": {
    summary: "Delete an external examination and its files",
    access: ROLE.analyst,
    input: OneExamination,
    output: Done,
  },
} satisfies Endpoints;
