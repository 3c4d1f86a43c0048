// The per-target table of an exome: a new search or order, a further page, and how long the calling thread stalls.
// The peer is parsing the whole file in that thread. Usage: deno run -A bench/coverage_table.ts [TARGETS]
import { loadavg } from "node:os";
import { pageCoverage } from "../server/quality/page_coverage.ts";
import { tempDir } from "../tests/support/temp_dir.ts";

async function measure(label: string, run: () => Promise<unknown>): Promise<void> {
  const start = performance.now();
  let [tick, stall] = [start, 0];
  const beat = (): void => {
    stall = Math.max(stall, performance.now() - tick);
    tick = performance.now();
  };
  const timer = setInterval(beat, 1);
  await run();
  beat();
  clearInterval(timer);
  console.log(`${label.padEnd(24)} ${(tick - start).toFixed(0)} ms, longest stall ${stall.toFixed(0)} ms`);
}

const count = Number(Deno.args[0] ?? 200_000);
const rows = Array.from({ length: count }, (_, at) => {
  const meanCoverage = at * 7919 % 15_000 / 100;
  const place = { contig: "chr1", start: at * 1000 + 1, end: at * 1000 + 170, length: 170 };
  const coverage = { minCoverage: 0, meanCoverage, maxCoverage: 200, fraction0x: 0, readCount: at % 300 };
  return JSON.stringify({
    name: `GENE${Math.floor(at / 10)}_ex${at % 10}`,
    ...place,
    gc: 0.451613,
    ...coverage,
  });
});
using dir = tempDir();
const path = dir.write("targets.json", `[\n${rows.join(",\n")}\n]\n`);
const page = { sort: "meanCoverage", page: 1, pageSize: 100 } as const;

console.log(`${count} targets, load average ${loadavg()[0].toFixed(1)}`);
await measure("new order", () => pageCoverage(path, page));
await measure("further page", () => pageCoverage(path, { ...page, page: 1000 }));
await measure("new search", () => pageCoverage(path, { ...page, search: "gene123" }));
await measure("JSON.parse in the thread", async () => JSON.parse(await Deno.readTextFile(path)));
