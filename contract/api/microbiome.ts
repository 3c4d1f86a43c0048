import { z } from "zod";
import { RANKS, REPORT_TYPE_KEYS } from "../microbiome.ts";
import { MicrobiomeMetrics } from "../microbiome_metrics.ts";
import { ROLE } from "../roles.ts";
import { Done, type Endpoints, Id, Nothing } from "./endpoint.ts";
import { maybe, Switch } from "./lenient.ts";

export const MicrobiomeResult = MicrobiomeMetrics.omit({ commands: true });
export type MicrobiomeResult = z.infer<typeof MicrobiomeResult>;

export const ProjectComposition = z.object({
  names: z.array(z.string()).describe("The taxa with the largest mean share"),
  samples: z.array(z.object({
    sampleId: z.number(),
    sampleName: z.string(),
    fractions: z.array(z.number()).describe("One for each name. What is left to 1 is other taxa"),
  })).describe("Those that have a result"),
});
export type ProjectComposition = z.infer<typeof ProjectComposition>;

export const MicrobiomeAccess = z.object({
  mayPrint: z.boolean().describe("The workspace may print microbiome reports"),
  hasMetadata: z.boolean().describe("The workspace may upload to the collection gf_r"),
});
export type MicrobiomeAccess = z.infer<typeof MicrobiomeAccess>;

export const TaxonTableQuery = z.object({
  projectId: Id,
  sampleId: maybe(Id).describe("Only this sample"),
  rank: z.enum(RANKS).default("genus"),
  format: z.enum(["csv", "tsv"]).default("csv"),
});
export type TaxonTableQuery = z.output<typeof TaxonTableQuery>;

export const microbiomeApi = {
  "GET /microbiome": {
    summary: "A microbiome sample's figures, read losses and taxa",
    access: ROLE.viewer,
    input: z.object({ sampleId: Id }),
    output: MicrobiomeResult,
  },
  "GET /project_microbiome": {
    summary: "The composition of a project's samples at one rank",
    access: ROLE.viewer,
    input: z.object({ projectId: Id, rank: z.enum(RANKS).default("phylum") }),
    output: ProjectComposition,
  },
  "GET /microbiome_table": {
    summary: "The reads of each taxon, with a column for each of a project's samples that has a result",
    access: ROLE.viewer,
    input: TaxonTableQuery,
    output: { contentType: "text/csv" },
  },
  "POST /microbiome_report": {
    summary: "The report of a microbiome sample that has passed QC",
    access: ROLE.viewer,
    input: z.object({ sampleId: Id, reportType: z.enum(REPORT_TYPE_KEYS).default("summary") }),
    output: { contentType: "application/pdf" },
  },
  "GET /microbiome_access": {
    summary: "Which parts of the Microbiome application the workspace has",
    access: ROLE.guest,
    input: Nothing,
    output: MicrobiomeAccess,
  },
  "GET /admin/microbiome_reports": {
    summary: "The workspaces that may print microbiome reports",
    access: "admin",
    input: Nothing,
    output: z.object({ workspaceIds: z.array(z.number()) }),
  },
  "PUT /admin/microbiome_reports": {
    summary: "Let a workspace print microbiome reports, or stop it",
    access: "admin",
    input: z.object({ workspaceId: Id, mayPrint: Switch }),
    output: Done,
  },
} satisfies Endpoints;
