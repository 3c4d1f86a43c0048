import { z } from "zod";
import { MicrobiomeSummary } from "../microbiome_metrics.ts";
import { ROLE } from "../roles.ts";
import { COLUMN_ROLES } from "../vcf_columns.ts";
import { Done, type Endpoints, Id, Moment, text } from "./endpoint.ts";
import { maybe, Switch } from "./lenient.ts";

const { shape: microbiome } = MicrobiomeSummary;

export const Sample = z.object({
  sampleId: z.number(),
  sampleName: z.string(),
  projectId: z.number(),
  analysisType: z.number(),
  status: z.number(),
  patientId: z.number().nullable(),
  statim: z.boolean().describe("Urgent: its analysis goes first"),
  readyForReport: z.boolean(),
  problem: z.string().nullable().describe("Why the sample is stopped, or why its last run failed"),
  warnings: z.array(z.string()),
  dataQuality: z.string().describe("The problem and the warnings as plain text; empty when all is well"),
  vcfSource: z.object({
    filename: z.string(),
    column: z.string(),
    columnRole: z.enum(COLUMN_ROLES).nullable(),
  })
    .nullable().describe("Its column of a multi-sample VCF, and what the header says of that column"),
  hasLog: z.boolean(),
  hasGaps: z.boolean().describe("Some target bases are below the workflow's minimum depth"),
  hasBiomarkers: z.boolean().describe("MSI and TMB were assessed"),
  variantCount: z.number().nullable(),
  totalReads: z.number().nullable(),
  medianDepth: z.number().nullable(),
  duplicateFraction: z.number().nullable(),
  fraction30x: z.number().nullable(),
  fraction100x: z.number().nullable(),
  inputReads: microbiome.inputReads.nullable(),
  readsAfterAnalysis: microbiome.readsAfterAnalysis.nullable(),
  totalLoss: microbiome.totalLoss.nullable(),
  shannon: microbiome.shannon.nullable(),
  fbRatio: microbiome.fbRatio,
  enterotype: microbiome.enterotype,
  signOuts: z.array(z.object({ signOutId: z.number(), userName: z.string(), made: Moment }))
    .describe("The sign-out in force, if there is one"),
  everSignedOut: z.boolean().describe("It is signed out, or once was, and can never be removed"),
  created: Moment,
  finished: Moment.nullable(),
});
export type Sample = z.infer<typeof Sample>;

/** What goes when a project or a sample is removed. */
export const Contents = z.object({
  sampleCount: z.number(),
  analysedSamples: z.array(z.string()).describe("The names of those with results"),
  passedCount: z.number().describe("Those that count towards in-house frequencies"),
  callCount: z.number(),
  fileCount: z.number(),
  bytes: z.number(),
});
export type Contents = z.infer<typeof Contents>;

export const WithResults = maybe(Switch).describe("An owner's confirmation that results of analyses go too");

export const Removed = z.object({ ...Done.shape, status: z.literal(1).describe("A refusal is an error") });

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
      status: z.number().describe(
        "3 started, 12 passed (21 for a microbiome sample); -5 or 0 when files are missing",
      ),
    }),
  },
  "POST /examination_reject": {
    summary: "Reject a sample's QC. Its results are discarded; it can be run again or removed",
    access: ROLE.analyst,
    input: z.object({ sampleId: Id, reason: text(500).min(1, "give a reason") }),
    output: z.object({ ...Done.shape, status: z.number() }),
  },
  "GET /examination_contents": {
    summary: "What would go if the sample were removed",
    access: ROLE.analyst,
    input: z.object({ sampleId: Id }),
    output: Contents,
  },
  "POST /examination_delete": {
    summary:
      "Remove a sample that was never signed out, with its files. The answer lists those that are left",
    access: ROLE.analyst,
    input: z.object({ sampleId: Id, withResults: WithResults }),
    output: z.object({ ...Removed.shape, samples: z.array(Sample) }),
  },
  "GET /examination_log": {
    summary: "The log of a sample's latest run",
    access: ROLE.viewer,
    input: z.object({ sampleId: Id }),
    output: { contentType: "text/plain" },
  },
} satisfies Endpoints;
