import type { NewWorkflow } from "../../contract/api/workflows.ts";
import {
  applicationsFor,
  hasSetting,
  WORKFLOW_SETTINGS,
  type WorkflowDefaults,
  workflowDefaults,
  type WorkflowKind,
  type WorkflowSetting,
} from "../../contract/workflow_rules.ts";
import {
  analysisTypeName,
  type Application,
  APPLICATIONS,
  type Assay,
  DEFAULT_MIN_VAF,
} from "../../contract/workflows.ts";
import { Refused } from "../errors.ts";
import { mergeThresholds } from "./merge_thresholds.ts";

export interface SettledWorkflow extends WorkflowDefaults {
  application: Application;
  assay: Assay;
  minVaf: number | null;
}

/** Fills in the defaults. A setting that would have no effect is refused, not dropped. */
export function settleWorkflow(asked: NewWorkflow): SettledWorkflow {
  const kind = kindOf(asked);
  for (const setting of Object.keys(WORKFLOW_SETTINGS) as WorkflowSetting[]) {
    if ((asked[setting] ?? null) !== null) requireSetting(kind, setting);
  }
  const { type, assay } = kind;
  if (type === "microbiome" && assay !== "amplicon") {
    throw new Refused(
      "invalid",
      `A microbiome workflow reads 16S amplicons, so its assay cannot be ${assay}.`,
    );
  }
  if (hasSetting(kind, "targets") && !asked.targets && assay !== "genome") {
    throw new Refused("invalid", `A workflow for ${assay} data needs a targets file.`);
  }
  const applications = applicationsFor(kind);
  const application = asked.app ?? applications[0];
  if (!applications.includes(application)) {
    const choices = applications.map((key) => `${APPLICATIONS[key]} (${key})`).join(" or ");
    throw new Refused(
      "invalid",
      `${APPLICATIONS[application]} has no ${type} workflows for ${assay} data. Choose ${choices}.`,
    );
  }
  const defaults = workflowDefaults(kind);
  return {
    application,
    assay,
    padding: asked.padding ?? defaults.padding,
    minDepth: asked.minDepth ?? defaults.minDepth,
    thresholds: mergeThresholds(defaults.thresholds, asked.thresholds),
    minVaf: hasSetting(kind, "minVaf") ? asked.minVaf ?? DEFAULT_MIN_VAF : null,
  };
}

export function requireSetting(kind: WorkflowKind, setting: WorkflowSetting): void {
  if (hasSetting(kind, setting)) return;
  const { name, to } = WORKFLOW_SETTINGS[setting];
  throw new Refused("invalid", `${name} applies only to ${to}. Leave it out.`);
}

function kindOf({ analysisType, assay, app, primers, targets }: NewWorkflow): WorkflowKind {
  const type = analysisTypeName(analysisType);
  const isAmplicon = type === "microbiome" || app === "fastras" || primers;
  return { type, assay: assay ?? (isAmplicon ? "amplicon" : targets ? "capture" : "genome") };
}
