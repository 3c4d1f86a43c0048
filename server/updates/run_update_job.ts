import type { Services } from "../services.ts";

export interface UpdateJob {
  sampleId: number;
}

export function runUpdateJob(_services: Services, _job: UpdateJob, _signal: AbortSignal): Promise<void> {
  return Promise.resolve();
}
