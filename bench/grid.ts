// Filters, sorts, pages and exports an exome over HTTP.
// Usage: deno run -A bench/grid.ts [--embedded] [--each]
import type { ApiClient } from "../client/api_client.ts";
import { CLASSES } from "../contract/classes.ts";
import { benchExport } from "./export.ts";
import { genomeCalls } from "./genome_calls.ts";
import { EXOME_CALLS } from "./genome_sites.ts";
import { allTimes, FILTERS, pages, SORTS, timeQueries } from "./grid_queries.ts";
import { type Lab, startLab } from "./lab.ts";
import { printResults, type Result } from "./result.ts";
import { describeTimes, percentile } from "./timing.ts";

const ROUNDS = 5;
const TARGET_MS = { server: 100, embedded: 300 };

export async function passQc(api: ApiClient, sampleId: number): Promise<void> {
  await api.call("POST /examination_validate", { sampleId, act: "AP" });
}

/** Classes 500 of the sample's variants, as a lab would have over time. */
export async function classVariants(api: ApiClient, sampleId: number): Promise<void> {
  for (const page of [1, 2, 3, 4, 5]) {
    const { variants } = await api.call("POST /vars", { sampleId, sortBy: "quality", pageSize: 100, page });
    await api.call("POST /change_interpretations", { sampleId, variants, classValueA: CLASSES[page - 1] });
  }
}

/** The times of filters, sorts and pages, after a round that warms the server up. */
export async function timeGrid(api: ApiClient, sampleId: number): Promise<Record<string, number[]>> {
  const times: Record<string, number[]> = {};
  for (const [group, queries] of Object.entries({ filter: FILTERS, sort: SORTS, page: pages(EXOME_CALLS) })) {
    await timeQueries(api, sampleId, queries, 1);
    times[group] = allTimes(await timeQueries(api, sampleId, queries, ROUNDS));
  }
  return times;
}

export function gridResults({ databaseUrl }: Lab, times: Record<string, number[]>): Result[] {
  const target = databaseUrl ? TARGET_MS.server : TARGET_MS.embedded;
  return Object.entries(times).map(([group, each]) => ({
    work: `Grid, 100,000 calls, ${databaseUrl ? "PostgreSQL" : "embedded"}: ${group}`,
    measured: describeTimes(each),
    beside: "",
    target: `p95 <= ${target} ms`,
    holds: percentile(each, 0.95) <= target,
  }));
}

/** In a lab of its own, which holds one more sample. */
export async function benchGridAlone(embedded: boolean): Promise<Result[]> {
  const made = await genomeCalls(EXOME_CALLS);
  await using lab = await startLab({ embedded });
  const projectId = await lab.addProject("exomes", made);
  let sampleId = 0;
  for (const vcf of [made.exome(2, EXOME_CALLS / 4), made.exome(1)]) {
    sampleId = await lab.upload(projectId, [vcf]);
    console.error(`Imported in ${(await lab.analyse(projectId, sampleId)).seconds.toFixed(1)} s`);
    console.error(
      `Passed QC in ${(await lab.measure(() => passQc(lab.api, sampleId))).seconds.toFixed(1)} s`,
    );
  }
  await classVariants(lab.api, sampleId);
  await lab.idle();
  return [...gridResults(lab, await timeGrid(lab.api, sampleId)), await benchExport(lab, sampleId)];
}

if (import.meta.main) printResults(await benchGridAlone(Deno.args.includes("--embedded")));
