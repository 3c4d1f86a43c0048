import { Counter, Histogram, Registry } from "prom-client";

/** What this process has done since it started. No label holds anything that a user wrote. */
export const processMetrics: Registry = new Registry();
const registers = [processMetrics];

const requestSeconds = new Histogram({
  name: "readout_http_request_duration_seconds",
  help: "Time until the answer's headers, by route pattern.",
  labelNames: ["method", "route"],
  buckets: [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30],
  registers,
});

const requests = new Counter({
  name: "readout_http_requests_total",
  help: "Answered requests, by route pattern and status.",
  labelNames: ["method", "route", "status"],
  registers,
});

const jobSeconds = new Histogram({
  name: "readout_job_duration_seconds",
  help: "Attempts at jobs that ended in this process, by queue and outcome.",
  labelNames: ["queue", "outcome"],
  buckets: [1, 10, 60, 600, 3600, 4 * 3600, 24 * 3600],
  registers,
});

export function recordRequest(method: string, route: string, status: number, seconds: number): void {
  requestSeconds.observe({ method, route }, seconds);
  requests.inc({ method, route, status });
}

export function recordJob(
  queue: string,
  outcome: "done" | "failed" | "interrupted" | "cancelled",
  seconds: number,
): void {
  jobSeconds.observe({ queue, outcome }, seconds);
}
