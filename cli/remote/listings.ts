import type { ApiClient } from "../../client/api_client.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { projectStatusLabel, RUNNING_STEPS, sampleStatusLabel } from "../../contract/statuses.ts";
import { lookUpProject } from "./look_up.ts";
import { printList } from "./print_list.ts";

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
    STATUS: (sample) => describeStatus(sample.status),
    VARIANTS: (sample) => sample.variantCount,
    READS: (sample) => sample.totalReads,
    DEPTH: (sample) => sample.medianDepth,
    NOTES: (sample) => sample.dataQuality,
  }, json);
}

export function describeStatus(status: number): string {
  const step = RUNNING_STEPS.get(status);
  return sampleStatusLabel(status) + (step ? ` (${step.toLowerCase()})` : "");
}
