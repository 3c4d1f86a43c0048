import type { ApiClient } from "../../client/api_client.ts";
import type { Project } from "../../contract/api/projects.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { choose, type Identify } from "./choose.ts";

export const identifyProject: Identify<Project> = ({ projectId, name }) => [projectId, name];
export const identifySample: Identify<Sample> = ({ sampleId, sampleName }) => [sampleId, sampleName];

export async function lookUpProject(api: ApiClient, wanted: string): Promise<Project> {
  return choose("project", wanted, (await api.call("GET /projects", {})).projects, identifyProject);
}

export async function lookUpSample(
  api: ApiClient,
  wanted: { project: string; sample: string },
): Promise<Sample> {
  const { projectId } = await lookUpProject(api, wanted.project);
  const { samples } = await api.call("POST /examinations", { projectId });
  return choose("sample", wanted.sample, samples, identifySample);
}
