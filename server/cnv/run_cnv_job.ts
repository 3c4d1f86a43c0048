import type { Db } from "../db/database.ts";
import type { JobQueue } from "../jobs/job_queue.ts";
import type { Services } from "../services.ts";

export interface CnvJob {
  projectId: number;
}

/** In the transaction that completes a sample's analysis. */
export function requestCnvAfterAnalysis(_trx: Db, _jobs: JobQueue, _sampleId: number): Promise<void> {
  return Promise.resolve();
}

export function runCnvJob(_services: Services, _job: CnvJob, _signal: AbortSignal): Promise<void> {
  return Promise.resolve();
}
