import type { ApiClient } from "../../client/api_client.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { projectStatusLabel, runningStep, sampleStatusLabel } from "../../contract/statuses.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { lookUpProject } from "./look_up.ts";
import { type Columns, printList } from "./print_list.ts";

const VARIANT_FIGURES: Columns<Sample> = {
  VARIANTS: (sample) => sample.variantCount,
  READS: (sample) => sample.totalReads,
  DEPTH: (sample) => sample.medianDepth,
};

const MICROBIOME_FIGURES: Columns<Sample> = {
  READS: (sample) => sample.inputReads,
  KEPT: (sample) => sample.readsAfterAnalysis,
  SHANNON: (sample) => sample.shannon?.toFixed(2),
  "F/B": (sample) => sample.fbRatio?.toFixed(2),
  ENTEROTYPE: (sample) => sample.enterotype,
};

export async function listProjects(api: ApiClient, json?: boolean): Promise<void> {
  printList((await api.call("GET /projects", {})).projects, {
    ID: (project) => project.projectId,
    NAME: (project) => project.name,
    WORKFLOW: (project) => project.workflow,
    STATUS: (project) => projectStatusLabel(project.status) || null,
    SAMPLES: (project) => project.statusCounts.reduce((sum, { count }) => sum + count, 0),
    CREATED: (project) => project.created.slice(0, 10),
  }, json);
}

export async function listSamples(api: ApiClient, project: string, json?: boolean): Promise<void> {
  const { projectId } = await lookUpProject(api, project);
  printSamples((await api.call("POST /examinations", { projectId })).samples, json);
}

export function printSamples(samples: Sample[], json?: boolean): void {
  printList(samples, {
    ID: (sample) => sample.sampleId,
    SAMPLE: (sample) => sample.sampleName,
    STATUS: describeStatus,
    ...samples[0]?.analysisType === ANALYSIS_TYPE.microbiome ? MICROBIOME_FIGURES : VARIANT_FIGURES,
    NOTES: (sample) => sample.dataQuality,
  }, json);
}

export function describeStatus({ status, analysisType }: Sample): string {
  const step = runningStep(status, analysisType);
  return sampleStatusLabel(status) + (step ? ` (${step.toLowerCase()})` : "");
}
