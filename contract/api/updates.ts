import { z } from "zod";
import { ALERT_KINDS, MAX_ALERT_NOTE } from "../alerts.ts";
import { ROLE } from "../roles.ts";
import { AMP_TIERS } from "../tiers.ts";
import { Done, type Endpoints, Id, Moment, Nothing, text, WholeNumber } from "./endpoint.ts";

export const ClinvarEntry = z.object({
  value: z.number().describe("1 benign to 5 pathogenic; 0 for conflicts and other terms"),
  significance: z.string(),
  stars: z.number(),
  variationId: z.number().optional(),
});
export type ClinvarEntry = z.infer<typeof ClinvarEntry>;

export const ClinvarSide = z.object({
  release: z.string().nullable().describe("Null where ClinVar was not installed"),
  entry: ClinvarEntry.nullable().describe("Null where the release does not list the variant"),
});
export type ClinvarSide = z.infer<typeof ClinvarSide>;

export const AlertedSample = z.object({
  sampleId: z.number(),
  sampleName: z.string(),
  projectId: z.number(),
  projectName: z.string(),
  status: z.number(),
  genotype: z.string().nullable(),
  signedOut: z.boolean().describe("The variant is in this sample's sign-out"),
  patient: z.object({ patientId: z.number(), name: z.string() }).nullable(),
  classA: z.number().nullable(),
  classB: z.number().nullable(),
  tier: z.enum(AMP_TIERS).nullable(),
  acknowledgement: z.object({ userName: z.string(), made: Moment, note: z.string().nullable() }).nullable(),
});
export type AlertedSample = z.infer<typeof AlertedSample>;

export const Alert = z.object({
  alertId: z.number(),
  kind: z.enum(ALERT_KINDS),
  contradictsLab: z.boolean().describe("By the lab's class when the change was found"),
  made: Moment,
  variantId: z.number(),
  contig: z.string(),
  position: z.number(),
  ref: z.string(),
  alt: z.string(),
  gene: z.string().nullable(),
  transcript: z.string().nullable(),
  hgvsc: z.string().nullable(),
  hgvsp: z.string().nullable(),
  before: ClinvarSide,
  after: ClinvarSide,
  samples: z.array(AlertedSample),
});
export type Alert = z.infer<typeof Alert>;

export const Inbox = z.object({
  alerts: z.array(Alert),
  openCount: z.number(),
  acknowledgedCount: z.number(),
  page: z.number(),
  pageSize: z.number(),
});
export type Inbox = z.infer<typeof Inbox>;

export const ReferenceProgress = z.object({
  reference: z.string(),
  version: z.string().nullable().describe("Null where the reference cannot be opened"),
  release: z.string().nullable().describe("Its ClinVar release"),
  sampleCount: z.number().describe("The workspace's samples with calls on this reference"),
  waitingCount: z.number(),
  otherGenomeCount: z.number().describe("Left as they are: they were analysed on another genome sequence"),
  failedCount: z.number(),
  problem: z.string().nullable().describe("Why the reference cannot be opened"),
  schedule: z.object({ fetched: Moment.nullable(), problem: z.string().nullable() }).nullable()
    .describe("Null unless ClinVar is fetched monthly"),
});
export type ReferenceProgress = z.infer<typeof ReferenceProgress>;

export const updatesApi = {
  "GET /alerts": {
    summary: "The ClinVar changes that concern the workspace's samples, newest first",
    access: ROLE.viewer,
    input: z.object({
      state: z.enum(["open", "acknowledged"]).default("open"),
      page: WholeNumber.min(1).default(1),
    }),
    output: Inbox,
  },
  "POST /alert_acknowledgement": {
    summary: "Acknowledge a ClinVar change in the caller's name",
    access: ROLE.analyst,
    input: z.object({
      alertId: Id,
      sampleIds: z.array(Id).optional()
        .describe("The samples that the caller saw. Refused if another has been added since"),
      note: text(MAX_ALERT_NOTE).optional(),
    }),
    output: Done,
  },
  "GET /annotation_updates": {
    summary: "How far the workspace's samples have followed their references",
    access: ROLE.viewer,
    input: Nothing,
    output: z.object({ references: z.array(ReferenceProgress) }),
  },
} satisfies Endpoints;
