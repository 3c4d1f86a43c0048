import { basename } from "node:path";
import type { ApiClient } from "../../client/api_client.ts";
import type { SentFile, Workflow } from "../../contract/api/workflows.ts";
import {
  ANALYSIS_TYPE,
  type AnalysisTypeName,
  analysisTypeName,
  type Application,
  type Assay,
} from "../../contract/workflows.ts";
import { fileFailure } from "./file_failure.ts";
import { type Columns, printList } from "./print_list.ts";

export interface WorkflowOptions {
  name: string;
  type: AnalysisTypeName;
  application?: Application;
  reference: string;
  targets?: string;
  primers?: string;
  hotspots?: string;
  assay?: Assay;
  padding?: number;
  minDepth?: number;
  minVaf?: number;
  polyt?: string | false;
  cores?: number;
  memory?: number;
  timeLimit?: number;
  json?: boolean;
}

const COLUMNS: Columns<Workflow> = {
  ID: (workflow) => workflow.workflowId,
  NAME: (workflow) => workflow.workflowName,
  TYPE: (workflow) => analysisTypeName(workflow.analysisType),
  APPLICATION: (workflow) => workflow.app,
  ASSAY: (workflow) => workflow.assay,
  REFERENCE: (workflow) => workflow.reference,
  TARGETS: (workflow) => workflow.targetsName,
  PADDING: (workflow) => workflow.targetsName && workflow.padding,
  "MIN DEPTH": (workflow) => workflow.analysisType === ANALYSIS_TYPE.microbiome ? null : workflow.minDepth,
  "MIN VAF": (workflow) => workflow.minVaf,
  POLYT: (workflow) => workflow.polyT,
};

export async function addWorkflow(api: ApiClient, options: WorkflowOptions): Promise<void> {
  const { name, type, application, targets, primers, hotspots, polyt, memory, timeLimit, json, ...rest } =
    options;
  const { workflowId, warnings } = await api.call("POST /workflows", {
    ...rest,
    workflowName: name,
    analysisType: ANALYSIS_TYPE[type],
    app: application,
    targets: await sentFile(targets),
    primers: await sentFile(primers),
    hotspots: await sentFile(hotspots),
    memoryGb: memory,
    timeLimitMinutes: timeLimit,
    polyT: polyt === false ? null : polyt,
  });
  for (const warning of warnings) console.error(`warning: ${warning}`);
  const { workflows } = await api.call("GET /workflows", {});
  printList(workflows.filter((workflow) => workflow.workflowId === workflowId), COLUMNS, json);
}

export async function listWorkflows(api: ApiClient, json?: boolean): Promise<void> {
  printList((await api.call("GET /workflows", {})).workflows, COLUMNS, json);
}

async function sentFile(path?: string): Promise<SentFile | undefined> {
  if (path === undefined) return undefined;
  const bytes = await Deno.readFile(path).catch(fileFailure("read", path));
  return { filename: basename(path), content: bytes.toBase64() };
}
