// The grid queries that the benchmarks send, and how they are timed.
import type { ApiClient } from "../client/api_client.ts";
import type { Input } from "../contract/api/api.ts";
import { SORT_KEYS } from "../contract/variant_grid.ts";
import { describeTimes } from "./timing.ts";

export type Query = Input<"POST /vars">;
export type Queries = Record<string, Query>;
/** Milliseconds, by the name of the query. */
export type Times = Map<string, number[]>;

export const PAGE_SIZE = 50;
export const DEFAULT_FILTER: Query = { filter: 2 };

const PANEL = Array.from({ length: 500 }, (_, index) => `GENE${2 * index + 1}`);
const QUALITY = { depthOn: true, depthMin: 20, vafOn: true, vafMin: 20, abqOn: true, abq: 22 };

export const FILTERS: Queries = {
  "none": {},
  "default": DEFAULT_FILTER,
  "rare": { filter: { gnomadOn: true, gnomadMax: 0.01 } },
  "thresholds": { filter: QUALITY },
  "one gene": { filter: { genes: [PANEL[0]] } },
  "500 genes and impact": { filter: { genes: PANEL, impacts: ["HIGH", "MODERATE"] } },
  "500 genes": { filter: { genes: PANEL } },
  "switches": { filter: { showSynonymous: false, showRepeats: false, showOther: false, splitMnv: true } },
  "ClinVar": { filter: { clinvar: [4, 5] } },
  "internal class": { filter: { internalClasses: [3, 4, 5] } },
  "in-house": { filter: { labFrequencyOn: true, labFrequencyMax: 0.5 } },
  "search": { searchField: "position", searchText: "chr2:100000-200000" },
};

/** Of all calls, unfiltered. */
export const SORTS: Queries = Object.fromEntries(
  SORT_KEYS.map((sortBy, index) => [sortBy, { sortBy, sortOrder: index % 2 ? "descending" : "ascending" }]),
);

export function pages(calls: number): Queries {
  const last = Math.ceil(calls / PAGE_SIZE);
  return Object.fromEntries([0.001, 0.1, 0.25, 0.5, 0.75, 1].flatMap((part) => [
    [`${part * 100}% of all`, { page: Math.ceil(last * part) }],
    [`${part * 100}% of filtered`, { filter: QUALITY, page: Math.ceil(last * part * 0.85) }],
  ]));
}

/** Sends each query in turn, for so many rounds. With `--each`, prints every query's figures. */
export async function timeQueries(
  api: ApiClient,
  sampleId: number,
  queries: Queries,
  rounds: number,
): Promise<Times> {
  const times: Times = new Map(Object.keys(queries).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, query] of Object.entries(queries)) {
      const start = performance.now();
      await (await api.fetch("POST /vars" as never, { sampleId, pageSize: PAGE_SIZE, ...query } as never))
        .json();
      times.get(name)!.push(performance.now() - start);
    }
  }
  if (rounds > 1 && Deno.args.includes("--each")) {
    for (const [name, each] of times) console.error(`  ${name.padEnd(26)}${describeTimes(each)}`);
  }
  return times;
}

export function allTimes(...groups: Times[]): number[] {
  return groups.flatMap((times) => [...times.values()].flat());
}
