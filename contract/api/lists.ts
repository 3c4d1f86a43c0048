import { z } from "zod";
import { DATE_ORDERS, EXISTING_CHOICES, LIST_KINDS, MAX_LIST_BYTES } from "../lists.ts";
import { ROLE } from "../roles.ts";
import { Done, type Endpoints, Id, text } from "./endpoint.ts";
import { maybe, Switch } from "./lenient.ts";

export const ListRequest = z.object({
  kind: z.enum(LIST_KINDS),
  filename: text(255).min(1),
  content: z.base64().describe("The file in Base64: CSV, XLSX or, for a pedigree, PED"),
  projectId: maybe(Id).describe("For details and a pedigree: the project of the samples"),
  name: maybe(text(120)).describe("Of a panel; by default the file's. A known name makes a new version"),
  keepUnknown: maybe(Switch).describe("Keeps a panel's symbols that no reference has"),
  dateOrder: maybe(z.enum(DATE_ORDERS)).describe("For a column of dates that does not tell it itself"),
  existing: maybe(z.enum(EXISTING_CHOICES)).describe(
    "What to do where the list differs from a filled-in value",
  ),
});
export type ListRequest = z.output<typeof ListRequest>;

export const FieldChange = z.object({
  heading: z.string(),
  before: z.string().nullable().describe("The value that is filled in and differs; `existing` decides on it"),
  after: z.string(),
});
export type FieldChange = z.infer<typeof FieldChange>;

export const ListRow = z.object({
  line: z.number().nullable().describe("Null for a gene of the panel that the list lacks"),
  name: z.string().describe("The patient, sample or gene"),
  patientId: z.number().nullable().describe("The existing card that the row is about"),
  action: z.enum(["add", "change", "remove", "none"]),
  changes: z.array(FieldChange),
  errors: z.array(z.string()),
  warnings: z.array(z.string()),
});
export type ListRow = z.infer<typeof ListRow>;

export const ListPreview = z.object({
  rows: z.array(ListRow),
  summary: z.string(),
  warnings: z.array(z.string()).describe("How the file was read, and what of it was not"),
  ambiguousDate: z.object({ line: z.number(), text: z.string() }).nullable()
    .describe("The first date that `date_order` decides"),
  differences: z.number().describe("How many filled-in values `existing` decides"),
  unknownGenes: z.number().describe("How many symbols `keep_unknown` decides"),
  ready: z.boolean().describe("No row has an error, and no choice is open"),
  fingerprint: z.string(),
});
export type ListPreview = z.infer<typeof ListPreview>;

const maxBodyBytes = 1.5 * MAX_LIST_BYTES;

export const listsApi = {
  "POST /list_preview": {
    summary: "What importing a list would do, and what is wrong with it, row by row. Saves nothing",
    access: ROLE.analyst,
    input: ListRequest,
    maxBodyBytes,
    output: ListPreview,
  },
  "POST /list_import": {
    summary: "Import patients, sample details, a pedigree or a gene panel: every row, or none",
    access: ROLE.analyst,
    input: ListRequest.extend({
      fingerprint: maybe(text(100)).describe("A preview's; refused if the import would now do anything else"),
    }),
    maxBodyBytes,
    output: ListPreview.extend(Done.shape),
  },
  "GET /list_template": {
    summary: "An empty list to fill in",
    access: ROLE.viewer,
    input: z.object({
      kind: z.enum(LIST_KINDS),
      format: z.enum(["csv", "xlsx"]),
      projectId: maybe(Id).describe(
        "For details and a pedigree: adds a row for each of the project's samples",
      ),
    }),
    output: { contentType: "application/octet-stream" },
  },
} satisfies Endpoints;
