import type { Workflow } from "../../contract/api/workflows.ts";
import type { WorkflowKind } from "../../contract/workflow_rules.ts";
import { ANALYSIS_TYPE, analysisTypeName, type Application, APPLICATIONS } from "../../contract/workflows.ts";

export function kindOf({ analysisType, assay }: Workflow): WorkflowKind {
  return { type: analysisTypeName(analysisType), assay };
}

export function applicationLabel({ app }: Workflow): string {
  return APPLICATIONS[app as Application];
}

/** Empty where reads are not aligned. */
export function targetsLabel({ targetsName, analysisType }: Workflow): string {
  return targetsName ?? (analysisType === ANALYSIS_TYPE.microbiome ? "" : "The whole reference");
}
