import process from "node:process";
import { Gauge, Registry } from "prom-client";
import { diskSpace } from "../files/disk_space.ts";
import type { Services } from "../services.ts";
import { readiness } from "./health.ts";
import { processMetrics } from "./metrics.ts";
import { queueDepths } from "./queue_depths.ts";
import { VERSION } from "./version.ts";
import { within } from "./within.ts";

type Sample = [labels: Record<string, string>, value: number];

/** Prometheus' text format. What cannot be measured just now is left out, and never shown as zero. */
export async function scrapeMetrics(services: Services): Promise<Response> {
  const now = new Registry();
  function gauge(name: string, help: string, values: number | Sample[] | undefined): void {
    const samples: Sample[] = typeof values === "number" ? [[{}, values]] : values ?? [];
    if (samples.length === 0) return;
    const metric = new Gauge({ name, help, labelNames: Object.keys(samples[0][0]), registers: [now] });
    for (const [labels, value] of samples) metric.set(labels, value);
  }
  const each = (label: string, values: Record<string, number | boolean> = {}): Sample[] =>
    Object.entries(values).map(([name, value]) => [{ [label]: name }, Number(value)]);

  const pool = services.database.pool?.();
  const [parts, queues, disk] = await Promise.all([
    readiness(services),
    within(5, queueDepths(services.db)).catch(() => []),
    diskSpace(services.settings.dataDir).catch(() => undefined),
  ]);
  const byQueue = (field: "waiting" | "running" | "oldestWaitSeconds"): Sample[] =>
    queues.map((depth) => [{ queue: depth.queue }, depth[field]]);
  const { rss, heapUsed } = Deno.memoryUsage();
  const { user, system } = process.cpuUsage();

  gauge("readout_build_info", "The release.", [[{ version: VERSION }, 1]]);
  gauge("readout_up", "Whether a part answers.", each("part", parts));
  gauge("readout_jobs_waiting", "Jobs that are due and not yet taken.", byQueue("waiting"));
  gauge("readout_jobs_running", "Jobs under way, in any process.", byQueue("running"));
  gauge("readout_jobs_oldest_wait_seconds", "How long the oldest has waited.", byQueue("oldestWaitSeconds"));
  gauge(
    "readout_database_pool",
    "Connections in all, idle ones, and queries that wait.",
    each("state", pool),
  );
  gauge("readout_data_free_bytes", "Free space in the data folder.", disk?.free);
  gauge("readout_data_size_bytes", "The size of the data folder's file system.", disk?.total);
  gauge("readout_heap_used_bytes", "The JavaScript heap in use.", heapUsed);
  gauge("process_resident_memory_bytes", "Resident memory, without the analyses' processes.", rss);
  gauge("process_cpu_seconds_total", "User and system time.", (user + system) / 1e6);
  gauge("process_start_time_seconds", "Since the epoch.", performance.timeOrigin / 1000);
  return new Response(await Registry.merge([processMetrics, now]).metrics(), {
    headers: { "Content-Type": now.contentType },
  });
}
