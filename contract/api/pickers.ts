import { z } from "zod";
import { ROLE } from "../roles.ts";
import { DETAIL_LIMITS } from "../sample_details.ts";
import { type Endpoints, Id, text, WholeNumber } from "./endpoint.ts";
import { lenient, maybe } from "./lenient.ts";

const TermSearch = z.object({
  ontology: z.enum(["hpo", "icd11"]),
  search: maybe(text(200)).describe("From three characters on: words of a name or synonym, or a code"),
  sampleId: maybe(Id).describe("Looks only in the reference of this sample's workflow"),
  first: maybe(lenient(z.array(text(20)).max(DETAIL_LIMITS.terms), (value) => String(value).split(",")))
    .describe("Codes to list first if they match, separated by commas"),
  page: maybe(WholeNumber.min(1)),
  pageSize: maybe(WholeNumber.min(1).max(100)),
});
export type TermSearch = z.output<typeof TermSearch>;

export const pickersApi = {
  "GET /terms": {
    summary: "Search HPO or ICD-11 in the references of the workspace's workflows, best match first",
    access: ROLE.viewer,
    input: TermSearch,
    output: z.object({
      installed: z.boolean(),
      terms: z.array(z.object({ code: z.string(), name: z.string() })),
      total: z.number(),
    }),
  },
} satisfies Endpoints;
