import { z } from "zod";
import { PolyTAllele } from "../poly_t.ts";
import { ROLE } from "../roles.ts";
import { Done, type Endpoints, Id } from "./endpoint.ts";
import { Switch } from "./lenient.ts";

/** One sample's poly-T tract. Without a genotype it has the reason. */
export const PolyTRow = z.object({
  sampleId: z.number(),
  sampleName: z.string(),
  polyT: z.string().nullable().describe("The genotype, as (TG)11-5T/(TG)10-7T"),
  alleles: z.array(PolyTAllele),
  coverage: z.number().nullable().describe("The reads that span the tract"),
  vaf: z.number().nullable().describe("The first allele's share of them, 0 to 1"),
  prediction: z.number().nullable().describe("1 HIGH, 0 LOW"),
  doubts: z.array(z.string()).describe("Why it is LOW"),
  reason: z.string().nullable(),
  readyForReport: z.boolean().describe("Ticked, so that the sign-out prints it"),
  lostGenotype: z.string().nullable().describe("Ticked before a re-run that no longer gives it"),
  signedOut: z.boolean().describe("It is in the sign-out in force"),
});
export type PolyTRow = z.infer<typeof PolyTRow>;

export const polyTApi = {
  "POST /polyt_report": {
    summary: "Tick a sample's PolyT genotype for its report, or take the tick away",
    access: ROLE.analyst,
    input: z.object({ sampleId: Id, readyForReport: Switch }),
    output: Done,
  },
} satisfies Endpoints;
