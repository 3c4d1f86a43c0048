import type { Services } from "../services.ts";

export interface IdentityJob {
  sampleId: number;
}

export function runIdentityJob(_services: Services, _job: IdentityJob, _signal: AbortSignal): Promise<void> {
  return Promise.resolve();
}
