import { z } from "zod";
import { ROLE } from "../roles.ts";
import { Done, type Endpoints, Id, Moment } from "./endpoint.ts";

export const Sample = z.object({
  sampleId: z.number(),
  sampleName: z.string(),
  projectId: z.number(),
  analysisType: z.number(),
  status: z.number(),
  problem: z.string().nullable().describe("Why the sample is stopped, or why its last run failed"),
  warnings: z.array(z.string()),
  dataQuality: z.string().describe("The problem and the warnings as plain text; empty when all is well"),
  hasLog: z.boolean(),
  variantCount: z.number().nullable(),
  totalReads: z.number().nullable(),
  medianDepth: z.number().nullable(),
  duplicateFraction: z.number().nullable(),
  fraction30x: z.number().nullable(),
  fraction100x: z.number().nullable(),
  signOuts: z.array(z.object({ signOutId: z.number(), userName: z.string(), made: Moment }))
    .describe("The sign-out in force, if there is one"),
  created: Moment,
  finished: Moment.nullable(),
});
export type Sample = z.infer<typeof Sample>;

export const samplesApi = {
  "POST /examinations": {
    summary: "A project's samples",
    access: ROLE.guest,
    input: z.object({ projectId: Id }),
    output: z.object({ samples: z.array(Sample) }),
  },
  "POST /examination_validate": {
    summary: "Start a sample's analysis (BP) or pass its QC (AP)",
    access: ROLE.analyst,
    input: z.object({ sampleId: Id, act: z.enum(["BP", "AP"]) }),
    output: z.object({
      ...Done.shape,
      status: z.number().describe("3 started, 12 passed; -5 or 0 when files are missing"),
    }),
  },
  "GET /examination_log": {
    summary: "The log of a sample's latest run",
    access: ROLE.viewer,
    input: z.object({ sampleId: Id }),
    output: { contentType: "text/plain" },
  },
} satisfies Endpoints;
