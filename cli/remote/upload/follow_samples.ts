import { setTimeout } from "node:timers/promises";
import { type ApiClient, ApiError } from "../../../client/api_client.ts";
import type { Sample } from "../../../contract/api/samples.ts";
import { isRunning } from "../../../contract/statuses.ts";
import { describeStatus } from "../listings.ts";

const POLL_MS = 1000;
const OUTAGE_MS = 10 * 60 * 1000;

/** Reports each change of status until none of the samples is running. It sits out a restart of the server. */
export async function followSamples(api: ApiClient, projectId: number, samples: Sample[]): Promise<Sample[]> {
  const statuses = new Map(samples.map(({ sampleId, status }) => [sampleId, status]));
  while (samples.some(({ status }) => isRunning(status))) {
    await setTimeout(POLL_MS);
    samples = (await patiently(() => api.call("POST /examinations", { projectId }))).samples
      .filter(({ sampleId }) => statuses.has(sampleId));
    if (samples.length < statuses.size) throw new Error("A sample was deleted during its analysis.");
    for (const sample of samples) {
      const { sampleId, sampleName, status } = sample;
      if (statuses.get(sampleId) !== status) console.error(`${sampleName}: ${describeStatus(sample)}`);
      statuses.set(sampleId, status);
    }
  }
  return samples;
}

async function patiently<T>(call: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + OUTAGE_MS;
  for (let tries = 0;; tries++) {
    try {
      return await call();
    } catch (error) {
      const passing = error instanceof ApiError && (error.status === 0 || error.status >= 500);
      if (!passing || Date.now() > deadline) throw error;
      if (tries === 0) {
        console.error(`The server does not answer. Waiting up to ${OUTAGE_MS / 60_000} minutes.`);
      }
      await setTimeout(POLL_MS);
    }
  }
}
