// Searches a workspace of many panel samples over HTTP, on PostgreSQL.
// Usage: deno run -A bench/browsers.ts [SAMPLES]
import { loadavg } from "node:os";
import type { ApiClient } from "../client/api_client.ts";
import type { Input } from "../contract/api/api.ts";
import { EXAM_SORTS, LAB_VARIANT_SORTS } from "../contract/browsers.ts";
import { startPostgres } from "../tests/support/postgres.ts";
import { fillLab } from "./browsers_lab.ts";
import { testHelper } from "../scripts/test_helper.ts";
import { millisecondsOf, percentile } from "./timing.ts";

const ROUNDS = 5;

const { startReviewLab } = await testHelper("review_fixture.ts");
const count = Number(Deno.args[0] ?? 1000);
await using postgres = await startPostgres();
await using lab = await startReviewLab({ DATABASE_URL: postgres.url });
const api: ApiClient = lab.owner.api;
const spent = await fillLab(lab, count);

const { variants, total } = await api.call("POST /varsall", { sortBy: "carriers", sortOrder: "descending" });
const coding = await api.call("POST /varsall", { sortBy: "consequence", pageSize: 1000 });
const { contig, position, ref, alt, gene, transcript, hgvsc, hgvsp } = coding.variants.find((row) =>
  row.hgvsp
)!;
const known = await api.call("POST /varsall", { sortBy: "clinvar" });
const { dbsnp } = known.variants.find((row) => row.dbsnp)!;

type Requests = Record<string, () => Promise<unknown>>;
const exams = (query: Input<"POST /br_exams">) => () => api.call("POST /br_exams", query);
const search = (query: Input<"POST /varsall">) => () => api.call("POST /varsall", query);
const page = (path: string) => async () => {
  const response: Response = await lab.owner.raw("GET", path);
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return await response.text();
};
const texts = {
  "gene": gene,
  "rs id": dbsnp,
  "HGVS alone": hgvsc,
  "HGVS on a transcript": `${transcript}:${hgvsc}`,
  "protein in a gene": `${gene} ${hgvsp}`,
  "coordinates": `${contig}-${position}-${ref}-${alt}`,
  "region": `${contig}:${position}-${position + 10_000}`,
};

const groups: Record<string, Requests> = {
  "search by variant": {
    ...Object.fromEntries(Object.entries(texts).map(([name, searchText]) => [name, search({ searchText })])),
    "commonest's carriers": () => api.call("POST /var_carriers", variants[0]),
  },
  "Variant Explorer": {
    ...Object.fromEntries(LAB_VARIANT_SORTS.map((sortBy) => [`by ${sortBy}`, search({ sortBy })])),
    "pathogenic": search({ classGroup: "pathogenic" }),
    "whole page": page("/pro/varexp"),
  },
  "Examination Browser": {
    ...Object.fromEntries(EXAM_SORTS.map((sortBy) => [`by ${sortBy}`, exams({ sortBy })])),
    "name": exams({ name: "S-1" }),
    "patient": exams({ patient: "novak 1" }),
    "diagnosis": exams({ diagnosis: "seizure" }),
    "tested for": exams({ gene, geneMode: "tested" }),
    "variant in": exams({ gene }),
    "pathogenic variant in": exams({ gene, geneMode: "pathogenic" }),
    "whole page": page("/pro/exambrowser"),
  },
};

console.log(`${count} samples, ${total} variants, PostgreSQL, load ${loadavg()[0].toFixed(1)}`);
for (const [step, ms] of Object.entries(spent)) {
  console.log(`${step}: ${(ms / count).toFixed(1)} ms a sample`);
}
for (const [group, requests] of Object.entries(groups)) {
  const times = new Map(Object.keys(requests).map((name) => [name, [] as number[]]));
  // The first round warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [name, request] of Object.entries(requests)) {
      const time = await millisecondsOf(request);
      if (round > 0) times.get(name)!.push(time);
    }
  }
  report(group, [...times.values()].flat());
  for (const [name, each] of times) report(`  ${name}`, each);
}

function report(label: string, times: number[]): void {
  const at = (share: number): string => percentile(times, share).toFixed(0).padStart(5);
  console.log(`${label.padEnd(26)}median${at(0.5)} ms   p95${at(0.95)} ms`);
}
