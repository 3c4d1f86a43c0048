import { z } from "zod";
import { QualityThresholds } from "../metrics.ts";
import { ROLE } from "../roles.ts";
import { ANALYSIS_TYPE, ASSAYS, DEFAULT_MIN_DEPTH, DEFAULT_PADDING } from "../workflows.ts";
import { Done, type Endpoints, Nothing, text } from "./endpoint.ts";

export const Workflow = z.object({
  workflowId: z.number(),
  workflowName: z.string(),
  app: z.string(),
  analysisType: z.number().describe("1 somatic, 2 germline"),
  assay: z.enum(ASSAYS),
  reference: z.string(),
  targetsName: z.string().nullable(),
  padding: z.number(),
  minDepth: z.number(),
  thresholds: QualityThresholds,
});
export type Workflow = z.infer<typeof Workflow>;

export const NewWorkflow = z.object({
  workflowName: text(120).min(1),
  analysisType: z.literal(ANALYSIS_TYPE.germline).default(ANALYSIS_TYPE.germline),
  assay: z.enum(ASSAYS).optional().describe("By default capture with targets, genome without"),
  reference: text(120).min(1).describe("The name of an installed reference"),
  targets: z.object({
    filename: text(255).min(1),
    content: z.base64().describe("A BED file or Picard interval list, plain or gzipped, in Base64"),
  }).optional(),
  padding: z.int().min(0).max(10_000).default(DEFAULT_PADDING),
  minDepth: z.int().min(1).max(100_000).default(DEFAULT_MIN_DEPTH).describe(
    "Bases below it count as under-covered",
  ),
  thresholds: QualityThresholds.optional(),
});
export type NewWorkflow = z.infer<typeof NewWorkflow>;

export const workflowsApi = {
  "GET /workflows": {
    summary: "The workspace's workflows, and the sequencer technologies",
    access: ROLE.guest,
    input: Nothing,
    output: z.object({
      workflows: z.array(Workflow),
      technologies: z.array(z.object({ technologyId: z.number(), name: z.string() })),
    }),
  },
  "POST /workflows": {
    summary: "Create a workflow",
    access: ROLE.owner,
    input: NewWorkflow,
    maxBodyBytes: 64 * 1024 * 1024,
    output: z.object({ ...Done.shape, workflowId: z.number(), warnings: z.array(z.string()) }),
  },
} satisfies Endpoints;
