import { z } from "zod";
import { IMPACTS } from "../consequences.ts";
import { VARIANT_TYPES } from "../effects.ts";
import { ROLE } from "../roles.ts";
import { type Endpoints, Id } from "./endpoint.ts";
import { maybe } from "./lenient.ts";

const count = z.number();

/** Calls are counted, so a variant in two samples counts twice. */
export const ProjectStatistics = z.object({
  samples: z.array(z.object({
    sampleId: z.number(),
    sampleName: z.string(),
    status: z.number(),
    totalReads: z.number().nullable(),
    meanDepth: z.number().nullable(),
    variantCount: z.number().nullable(),
  })),
  minMeanDepth: z.number().nullable().describe("The workflow's threshold"),
  calls: count,
  variantTypes: z.array(z.object({ value: z.enum(VARIANT_TYPES), count })),
  impacts: z.array(z.object({ value: z.enum(IMPACTS), count })).describe("Of the annotated calls"),
  clinvar: z.array(z.object({ value: z.number(), count })).describe(
    "5 to 1, then 0 for conflicting or other",
  ),
  clinvarChecked: count.describe("The calls that were looked up in ClinVar"),
  labClasses: z.array(z.object({ value: z.number(), count })).describe("5 to 1"),
  disputed: count.describe("Calls whose classes A and B differ. They are in no class above"),
});
export type ProjectStatistics = z.infer<typeof ProjectStatistics>;

export const statisticsApi = {
  "GET /project_statistics": {
    summary: "A project's samples and calls in numbers",
    access: ROLE.viewer,
    input: z.object({ projectId: Id }),
    output: ProjectStatistics,
  },
  "POST /make_global_report": {
    summary: "A project's report: the run, each sample's QC, and what was signed out",
    access: ROLE.viewer,
    notInTrial: true,
    input: z.object({ projectId: Id }),
    output: { contentType: "application/pdf" },
  },
  "POST /make_report": {
    summary: "The signed report of the sample that is named, or else the global report of the project",
    access: ROLE.viewer,
    notInTrial: ({ sampleId, projectId }) => !sampleId && Boolean(projectId),
    input: z.object({ sampleId: maybe(Id), projectId: maybe(Id) }),
    output: { contentType: "application/pdf" },
  },
} satisfies Endpoints;
