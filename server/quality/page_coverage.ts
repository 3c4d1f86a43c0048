import { readSync } from "node:fs";
import { open } from "node:fs/promises";
import type { CoverageQuery, CoverageTotals } from "../../contract/api/quality.ts";
import { runTask } from "../jobs/run_task.ts";
import indexCoverage, { type IndexRequest } from "./index_coverage_task.ts";

/** Up to here, indexing a file takes less of the web thread than starting a process would. */
const SMALL_BYTES = 256 * 1024;
const KEPT_INDEXES = 16;

interface Index {
  spans: Uint32Array;
  totals: CoverageTotals;
}

/** The last used last. A stored file never changes, so none goes out of date. */
const indexes = new Map<string, Promise<Index>>();

/** One page of a stored list of targets or gaps. The web thread never parses a large one. */
export async function pageCoverage<Row>(
  path: string,
  { search, sort, descending, page, pageSize }: Omit<CoverageQuery, "sampleId">,
): Promise<{ rows: Row[]; totals: CoverageTotals }> {
  const { spans, totals } = await indexOf({ path, search, sort, descending: descending ?? false });
  const wanted = spans.subarray((page - 1) * pageSize * 2, page * pageSize * 2);
  const decoder = new TextDecoder();
  await using file = await open(path);
  const rows: Row[] = [];
  for (let at = 0; at < wanted.length;) {
    // Rows that follow each other in the file, with only ",\n" between them, are read together.
    const from = wanted[at];
    do at += 2; while (wanted[at] === wanted[at - 1] + 2);
    const bytes = new Uint8Array(wanted[at - 1] - from);
    // Small reads of a file that was just indexed: waiting for each would cost far more than the read.
    readSync(file.fd, bytes, 0, bytes.length, from);
    rows.push(...JSON.parse(`[${decoder.decode(bytes)}]`));
  }
  return { rows, totals };
}

function indexOf(request: IndexRequest): Promise<Index> {
  const key = JSON.stringify(request);
  const index = indexes.get(key) ?? buildIndex(request);
  indexes.delete(key);
  indexes.set(key, index);
  if (indexes.size > KEPT_INDEXES) indexes.delete(indexes.keys().next().value!);
  index.catch(() => indexes.delete(key));
  return index;
}

async function buildIndex(request: IndexRequest): Promise<Index> {
  const small = (await Deno.stat(request.path)).size <= SMALL_BYTES;
  const { spans, totals } = await (small ? indexCoverage(request) : runTask("index_coverage", request));
  return { spans: new Uint32Array(Uint8Array.fromBase64(spans).buffer), totals };
}
