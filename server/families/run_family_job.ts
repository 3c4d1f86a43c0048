import type { Services } from "../services.ts";

export interface FamilyJob {
  familyId: number;
}

export function runFamilyJob(_services: Services, _job: FamilyJob, _signal: AbortSignal): Promise<void> {
  return Promise.resolve();
}
