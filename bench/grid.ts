// Filters, sorts and pages one large sample over HTTP.
// Usage: deno run -A bench/grid.ts [CALLS] [--postgres] [--each]
import { loadavg } from "node:os";
import type { ApiClient } from "../client/api_client.ts";
import type { DemoPanel } from "../genomics/simulate/demo_reference.ts";
import type { Input } from "../contract/api/api.ts";
import { SORT_KEYS } from "../contract/variant_grid.ts";
import { startPostgres } from "../tests/support/postgres.ts";
import { testHelper } from "./test_helper.ts";

type Query = Input<"POST /vars">;

const ROUNDS = 5;
const PAGE_SIZE = 50;

const { startReviewLab } = await testHelper("review_fixture.ts");

const count = Number(Deno.args.find((argument) => /^\d+$/.test(argument)) ?? 100_000);
await using postgres = Deno.args.includes("--postgres") ? await startPostgres() : undefined;
await using lab = await startReviewLab(postgres ? { DATABASE_URL: postgres.url } : {});
const api: ApiClient = lab.owner.api;
const panel: DemoPanel = lab.panel;

// As many targets as a large panel has, so that in-house totals cost what they do in a lab.
const bed = panel.genome.contigs.flatMap(({ name, length }) =>
  Array.from({ length: length / 50 }, (_, index) => `${name}\t${index * 50}\t${index * 50 + 45}\n`)
).join("");
const { projectId } = await lab.addProject("Large", { bed, padding: 0 });
const calls: unknown[] = lab.randomCalls(1, count);
await lab.addSample("other", calls.filter((_, index) => index % 4 === 0), { projectId });
const sampleId: number = await timed(
  "import",
  () => lab.addSample("large", calls, { projectId, pass: false }),
);
await api.call("POST /vars", { sampleId });
await timed("pass QC", () => api.call("POST /examination_validate", { sampleId, act: "AP" }));

for (const value of [1, 2, 3, 4, 5]) {
  const variants = await lab.rows({ sampleId, sortBy: "quality", pageSize: 100, page: value });
  await api.call("POST /change_interpretations", { sampleId, variants, classValueA: value });
}
const symbols = panel.genes.map(({ symbol }) => symbol);
const largePanel = [...symbols.slice(0, 8), ...Array.from({ length: 500 }, (_, index) => `ABSENT${index}`)];
const quality = { depthOn: true, depthMin: 20, vafOn: true, vafMin: 20, abqOn: true, abq: 22 };
const lastPage = Math.ceil(count / PAGE_SIZE);

const groups: Record<string, Record<string, Query>> = {
  filter: {
    "none": {},
    "default": { filter: 2 },
    "thresholds": { filter: quality },
    "one gene": { filter: { genes: [symbols[0]] } },
    "508 genes and impact": { filter: { genes: largePanel, impacts: ["HIGH", "MODERATE"] } },
    "508 genes": { filter: { genes: largePanel } },
    "switches": { filter: { showSynonymous: false, showRepeats: false, showOther: false, splitMnv: true } },
    "ClinVar": { filter: { clinvar: [4, 5] } },
    "internal class": { filter: { internalClasses: [3, 4, 5] } },
    "in-house": { filter: { labFrequencyOn: true, labFrequencyMax: 0.5 } },
    "search": { searchField: "position", searchText: "chr2:100000-101000" },
  },
  sort: Object.fromEntries(
    SORT_KEYS.map((sortBy, index) => [sortBy, { sortBy, sortOrder: index % 2 ? "descending" : "ascending" }]),
  ),
  page: Object.fromEntries([0.001, 0.1, 0.25, 0.5, 0.75, 1].flatMap((part) => [
    [`${part * 100}% of all`, { page: Math.ceil(lastPage * part) }],
    [`${part * 100}% of filtered`, { filter: quality, page: Math.ceil(lastPage * part / 2) }],
  ])),
};

console.log(
  `${count} calls, ${postgres ? "PostgreSQL" : "embedded database"}, load ${loadavg()[0].toFixed(1)}`,
);
for (const [group, queries] of Object.entries(groups)) {
  const times = new Map(Object.keys(queries).map((name) => [name, [] as number[]]));
  // The first round warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [name, query] of Object.entries(queries)) {
      const start = performance.now();
      await api.call("POST /vars", { sampleId, pageSize: PAGE_SIZE, ...query });
      if (round > 0) times.get(name)!.push(performance.now() - start);
    }
  }
  report(group, [...times.values()].flat());
  if (Deno.args.includes("--each")) { for (const [name, each] of times) report(`  ${name}`, each); }
}

function report(label: string, times: number[]): void {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (part: number): string => sorted[Math.ceil(sorted.length * part) - 1].toFixed(0).padStart(5);
  console.log(`${label.padEnd(26)}median${at(0.5)} ms   p95${at(0.95)} ms`);
}

async function timed<T>(label: string, work: () => Promise<T>): Promise<T> {
  const start = performance.now();
  const result = await work();
  console.log(`${label}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
  return result;
}
