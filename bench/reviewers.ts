// Reviewers at a human pace: each filters, sorts, pages, opens and classes the variants of a sample.
import { setTimeout as sleep } from "node:timers/promises";
import type { ApiClient } from "../client/api_client.ts";
import { CLASSES } from "../contract/classes.ts";
import { SORT_KEYS } from "../contract/variant_grid.ts";
import { Random } from "../genomics/simulate/random.ts";
import { DEFAULT_FILTER, FILTERS, PAGE_SIZE, type Query } from "./grid_queries.ts";
import type { Result } from "./result.ts";
import { describeTimes, percentile } from "./timing.ts";

export const REVIEWERS = 20;
const THINKING_MS = [2000, 6000] as const;
const TARGET_MS = 300;

export interface Load {
  times: number[];
  errors: string[];
}

/** One reviewer on each sample, until `work` is done. */
export async function reviewDuring(
  api: ApiClient,
  sampleIds: number[],
  work: Promise<unknown>,
): Promise<Load> {
  const load: Load = { times: [], errors: [] };
  const stop = new AbortController();
  const reviewers = sampleIds.map((sampleId) => review(api, sampleId, load, stop.signal));
  await work.finally(() => stop.abort());
  await Promise.all(reviewers);
  return load;
}

async function review(api: ApiClient, sampleId: number, load: Load, signal: AbortSignal): Promise<void> {
  const random = new Random(sampleId);
  async function timed<T>(call: Promise<T>): Promise<T | undefined> {
    const start = performance.now();
    const answer = await call.catch((error) => void load.errors.push(error.message));
    load.times.push(performance.now() - start);
    return answer;
  }
  let query: Query = DEFAULT_FILTER;
  const loadGrid = async (changed: Query) =>
    (await timed(api.call("POST /vars", { sampleId, pageSize: PAGE_SIZE, ...query = changed })))?.variants ??
      [];

  let rows: Awaited<ReturnType<typeof loadGrid>> = [];
  while (await sleep(random.between(...THINKING_MS), true, { signal }).catch(() => false)) {
    const choice = random.next();
    if (rows.length === 0 || choice < 0.1) rows = await loadGrid(DEFAULT_FILTER);
    else if (choice < 0.25) rows = await loadGrid(random.pick(Object.values(FILTERS)));
    else if (choice < 0.35) rows = await loadGrid({ ...query, page: 1, sortBy: random.pick(SORT_KEYS) });
    else if (choice < 0.5) rows = await loadGrid({ ...query, page: Number(query.page ?? 1) + 1 });
    else if (choice < 0.9) {
      await timed(api.call("GET /var_detail", { sampleId, variantId: random.pick(rows).variantId }));
    } else {
      // Two who class one variant at once get a refusal, which is right and would count as an error.
      const own = rows.filter(({ variantId }) => variantId % REVIEWERS === sampleId % REVIEWERS).slice(0, 1);
      if (own.length === 0) continue;
      const classValueA = random.pick(CLASSES);
      await timed(api.call("POST /change_interpretations", { sampleId, variants: own, classValueA }));
      rows = await loadGrid(query);
    }
  }
}

export function reviewersResult(busy: Load, idle: Load): Result {
  const describe = ({ times, errors }: Load): string =>
    `${describeTimes(times)}; ${errors.length} errors in ${times.length} requests`;
  for (const message of new Set([...busy.errors, ...idle.errors])) console.error(message);
  return {
    work: `${REVIEWERS} reviewers while imports run`,
    measured: describe(busy),
    beside: `idle: ${describe(idle)}`,
    target: `p95 <= ${TARGET_MS} ms, no error`,
    holds: percentile(busy.times, 0.95) <= TARGET_MS && busy.errors.length === 0,
  };
}
