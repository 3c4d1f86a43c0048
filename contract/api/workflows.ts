import { z } from "zod";
import { QualityThresholds } from "../metrics.ts";
import { REFERENCE_KINDS } from "../reference.ts";
import { ROLE } from "../roles.ts";
import {
  ANALYSIS_TYPE,
  APPLICATION_KEYS,
  ASSAYS,
  CLUSTER_DEFAULTS,
  DEFAULT_MIN_VAF,
  MIN_VAF_RANGE,
  RESOURCE_LIMITS,
} from "../workflows.ts";
import { Done, type Endpoints, Id, Moment, Nothing, text } from "./endpoint.ts";
import { maybe } from "./lenient.ts";

const TYPE_NUMBERS = "1 somatic, 2 germline, 3 microbiome";

export const WorkflowResources = z.object({
  cores: z.int().min(1).max(RESOURCE_LIMITS.cores).nullable().describe(
    `For one analysis. Null: the worker's, or ${CLUSTER_DEFAULTS.cores} in a cluster`,
  ),
  memoryGb: z.int().min(1).max(RESOURCE_LIMITS.memoryGb).nullable().describe(
    `What an analysis asks a cluster for. Null: ${CLUSTER_DEFAULTS.memoryGb}`,
  ),
  timeLimitMinutes: z.int().min(1).max(RESOURCE_LIMITS.timeLimitMinutes).nullable().describe(
    "An analysis is stopped after it. Null: the worker's",
  ),
});
export type WorkflowResources = z.infer<typeof WorkflowResources>;

export const Workflow = z.object({
  workflowId: z.number(),
  workflowName: z.string(),
  app: z.string(),
  analysisType: z.number().describe(TYPE_NUMBERS),
  assay: z.enum(ASSAYS),
  reference: z.string(),
  targetsName: z.string().nullable(),
  primersName: z.string().nullable(),
  hotspotsName: z.string().nullable(),
  minVaf: z.number().nullable().describe("The lowest allele fraction that somatic calling reports"),
  polyT: z.string().nullable().describe("The place of the TG and poly-T tract that is genotyped"),
  padding: z.number(),
  minDepth: z.number(),
  thresholds: QualityThresholds,
  ...WorkflowResources.shape,
  projectCount: z.number(),
  created: Moment,
});
export type Workflow = z.infer<typeof Workflow>;

export const ReferenceSummary = z.object({
  name: z.string(),
  problem: z.string().nullable().describe("Why it cannot be used"),
  assembly: z.string().nullable(),
  version: z.string().nullable(),
  synthetic: z.boolean(),
  sources: z.array(z.object({
    kind: z.enum(REFERENCE_KINDS),
    label: z.string(),
    filename: z.string().nullable().describe("Null when the source is not installed"),
    release: z.string().nullable(),
    records: z.number().nullable(),
  })),
});
export type ReferenceSummary = z.infer<typeof ReferenceSummary>;

export const PartlyTargeted = z.object({
  gene: z.string(),
  share: z.number().describe("Of the preferred transcript's coding bases, rounded down to whole percent"),
});
export type PartlyTargeted = z.infer<typeof PartlyTargeted>;

export const WorkflowContent = z.object({
  workflowGenes: z.array(z.string()).describe("The genes with an exon in the targets, padding left out"),
  partlyTargeted: z.array(PartlyTargeted).describe("Those of them with coding bases beyond the padding"),
  targetCount: z.number().nullable(),
  targetBases: z.number().nullable(),
  warnings: z.array(z.string()),
});
export type WorkflowContent = z.infer<typeof WorkflowContent>;

export const NO_CONTENT: WorkflowContent = {
  workflowGenes: [],
  partlyTargeted: [],
  targetCount: null,
  targetBases: null,
  warnings: [],
};

export const WorkflowData = z.object({
  ...Workflow.shape,
  ...WorkflowContent.shape,
  problem: z.string().nullable().describe("Why the genes are not known"),
  referenceSummary: ReferenceSummary,
});
export type WorkflowData = z.infer<typeof WorkflowData>;

const limits = QualityThresholds.shape;

export const ThresholdChanges = z.object({
  minMeanDepth: limits.minMeanDepth.nullable(),
  minFraction30x: limits.minFraction30x.nullable(),
  maxDuplicateFraction: limits.maxDuplicateFraction.nullable(),
  minQ30Fraction: limits.minQ30Fraction.nullable(),
  minAlignedFraction: limits.minAlignedFraction.nullable(),
}).describe("One that is left out keeps its value or its default; null turns it off");
export type ThresholdChanges = z.infer<typeof ThresholdChanges>;

export const WorkflowChange = z.object({
  workflowId: Id,
  workflowName: text(120).min(1).nullish(),
  thresholds: maybe(ThresholdChanges),
  ...WorkflowResources.partial().shape,
});
export type WorkflowChange = z.infer<typeof WorkflowChange>;

const SentFile = z.object({
  filename: text(255).min(1),
  content: z.base64().describe("Plain or gzipped, in Base64"),
});
export type SentFile = z.infer<typeof SentFile>;

export const NewWorkflow = z.object({
  workflowName: text(120).min(1),
  analysisType: z.literal(Object.values(ANALYSIS_TYPE)).default(ANALYSIS_TYPE.germline).describe(
    TYPE_NUMBERS,
  ),
  app: z.enum(APPLICATION_KEYS).optional().describe(
    "The application that lists its projects. By default fastras for somatic amplicons, genetify for microbiome, else gens",
  ),
  assay: z.enum(ASSAYS).optional().describe(
    "By default amplicon with primers, for fastras and for microbiome; else capture with targets, genome without",
  ),
  reference: text(120).min(1).describe("The name of an installed reference"),
  targets: SentFile.optional().describe("A BED file or Picard interval list"),
  primers: SentFile.optional().describe("The primers to clip from amplicon reads"),
  hotspots: SentFile.optional().describe("Places whose depth is reported one by one"),
  padding: z.int().min(0).max(10_000).optional().describe("Its default depends on the type and the assay"),
  minDepth: z.int().min(1).max(100_000).optional().describe(
    "Bases below it count as under-covered. Its default depends on the type and the assay",
  ),
  minVaf: z.number().min(MIN_VAF_RANGE.min).max(MIN_VAF_RANGE.max).optional().describe(
    `The lowest allele fraction that somatic calling reports. By default ${DEFAULT_MIN_VAF}`,
  ),
  polyT: text(120).min(1).nullish().describe(
    "The TG and poly-T tract to genotype, as contig:start-end; null for none. By default CFTR's, on GRCh38, if the targets cover it",
  ),
  thresholds: maybe(ThresholdChanges),
  ...WorkflowResources.partial().shape,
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
  "PUT /workflows": {
    summary: "Change a workflow's name, thresholds or resources. Samples that await QC are judged again",
    access: ROLE.owner,
    input: WorkflowChange,
    output: Done,
  },
  "DELETE /workflows": {
    summary: "Remove a workflow that no project uses",
    access: ROLE.owner,
    input: z.object({ workflowId: Id }),
    output: Done,
  },
  "GET /workflow_data": {
    summary: "A workflow with its genes and its reference's sources",
    access: ROLE.viewer,
    input: z.object({ workflowId: Id }),
    output: WorkflowData,
  },
  "GET /references": {
    summary: "The installed references",
    access: ROLE.viewer,
    input: Nothing,
    output: z.object({
      references: z.array(ReferenceSummary),
      advice: z.string().nullable().describe("What to run, when none can be used"),
    }),
  },
} satisfies Endpoints;
