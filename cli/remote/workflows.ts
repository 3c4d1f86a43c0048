import { basename } from "node:path";
import type { ApiClient } from "../../client/api_client.ts";
import type { Workflow } from "../../contract/api/workflows.ts";
import { ANALYSIS_TYPE, type Assay } from "../../contract/workflows.ts";
import { fileFailure } from "./file_failure.ts";
import { type Columns, printList } from "./print_list.ts";

export interface WorkflowOptions {
  name: string;
  type: "germline";
  reference: string;
  targets?: string;
  assay?: Assay;
  padding: number;
  minDepth: number;
  json?: boolean;
}

const COLUMNS: Columns<Workflow> = {
  ID: (workflow) => workflow.workflowId,
  NAME: (workflow) => workflow.workflowName,
  TYPE: (workflow) => Object.entries(ANALYSIS_TYPE).find(([, type]) => type === workflow.analysisType)?.[0],
  ASSAY: (workflow) => workflow.assay,
  REFERENCE: (workflow) => workflow.reference,
  TARGETS: (workflow) => workflow.targetsName,
  PADDING: (workflow) => workflow.padding,
  "MIN DEPTH": (workflow) => workflow.minDepth,
};

export async function addWorkflow(api: ApiClient, options: WorkflowOptions): Promise<void> {
  const { name, type, targets, json, ...rest } = options;
  const { workflowId, warnings } = await api.call("POST /workflows", {
    ...rest,
    workflowName: name,
    analysisType: ANALYSIS_TYPE[type],
    targets: targets === undefined ? undefined : await readTargets(targets),
  });
  for (const warning of warnings) console.error(`warning: ${warning}`);
  const { workflows } = await api.call("GET /workflows", {});
  printList(workflows.filter((workflow) => workflow.workflowId === workflowId), COLUMNS, json);
}

export async function listWorkflows(api: ApiClient, json?: boolean): Promise<void> {
  printList((await api.call("GET /workflows", {})).workflows, COLUMNS, json);
}

async function readTargets(path: string): Promise<{ filename: string; content: string }> {
  const bytes = await Deno.readFile(path).catch(fileFailure("read", path));
  return { filename: basename(path), content: bytes.toBase64() };
}
