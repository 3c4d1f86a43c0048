import type { CoverageQuery, CoverageTotals } from "../../contract/api/quality.ts";
import { contigKey } from "../../contract/contigs.ts";
import type { CoverageGap, TargetCoverage } from "../../contract/metrics.ts";

/** What targets and gaps have in common, and the rest where a row has it. */
type Row = Omit<TargetCoverage, "gc" | "maxCoverage" | "fraction0x" | "readCount"> & Partial<TargetCoverage>;

export interface IndexRequest extends Pick<CoverageQuery, "search" | "sort" | "descending"> {
  /** A JSON array of targets or of gaps, with one row to a line. */
  path: string;
}

export interface CoverageIndex {
  /** For each matching row in order, where its JSON starts and ends in the file: 32-bit pairs in Base64. */
  spans: string;
  totals: CoverageTotals;
}

const [NEWLINE, OPEN, CLOSE] = new TextEncoder().encode("\n{}");
const PLACE = /^(.+):(\d+)(?:-(\d+))?$/;

/** Searches, sorts and sums a coverage file, so that any page of it can then be read directly. */
export default async function indexCoverageTask(
  { path, search, sort, descending }: IndexRequest,
): Promise<CoverageIndex> {
  const bytes = await Deno.readFile(path);
  const decoder = new TextDecoder();
  const matches = matcher(search ?? "");
  let found: { row: Row; from: number; to: number }[] = [];
  for (let from = bytes.indexOf(OPEN); from >= 0;) {
    const to = bytes.lastIndexOf(CLOSE, bytes.indexOf(NEWLINE, from)) + 1;
    const stored: TargetCoverage | CoverageGap = JSON.parse(decoder.decode(bytes.subarray(from, to)));
    const row = "genes" in stored ? fromGap(stored) : stored;
    if (matches(row)) found.push({ row, from, to });
    from = bytes.indexOf(OPEN, to);
  }

  const direction = descending ? -1 : 1;
  if (sort === "name") {
    const { compare } = new Intl.Collator("en", { numeric: true });
    found.sort((a, b) => direction * compare(a.row.name, b.row.name));
  } else if (sort !== "place") {
    const keys = Float64Array.from(
      found,
      ({ row }) => direction * (row[sort] ?? direction * Number.MAX_VALUE),
    );
    found = Array.from(found.keys()).sort((a, b) => keys[a] - keys[b]).map((at) => found[at]);
  } else if (descending) found.reverse();

  const spans = new Uint32Array(found.length * 2);
  found.forEach(({ from, to }, at) => spans.set([from, to], at * 2));
  return { spans: new Uint8Array(spans.buffer).toBase64(), totals: sum(found.map(({ row }) => row)) };
}

function fromGap({ contig, start, end, minDepth, meanDepth, genes, target }: CoverageGap): Row {
  const name = [...genes.map(({ gene }) => gene), target].join(" ");
  return {
    name,
    contig,
    start,
    end,
    length: end - start + 1,
    minCoverage: minDepth,
    meanCoverage: meanDepth,
  };
}

function matcher(search: string): (row: Row) => boolean {
  const place = PLACE.exec(search.replace(/[\s,]/g, ""));
  if (place) {
    const [key, first, last] = [contigKey(place[1]), Number(place[2]), Number(place[3] ?? place[2])];
    return ({ contig, start, end }) => start <= last && end >= first && contigKey(contig) === key;
  }
  const wanted = search.toLowerCase();
  return ({ name, contig }) => name.toLowerCase().includes(wanted) || contig.toLowerCase() === wanted;
}

function sum(rows: Row[]): CoverageTotals {
  const fold = (
    value: (row: Row) => number | undefined,
    join: (a: number, b: number) => number,
  ): number | null =>
    rows.length === 0 || value(rows[0]) === undefined
      ? null
      : rows.map((row) => value(row)!).reduce((a, b) => join(a, b));
  const add = (a: number, b: number): number => a + b;
  const length = fold((row) => row.length, add) ?? 0;
  const mean = (key: "meanCoverage" | "fraction0x"): number | null => {
    const total = fold((row) => row[key] && row[key] * row.length, add);
    return total && total / length;
  };
  return {
    count: rows.length,
    length,
    minCoverage: fold((row) => row.minCoverage, Math.min),
    meanCoverage: mean("meanCoverage"),
    maxCoverage: fold((row) => row.maxCoverage, Math.max),
    fraction0x: mean("fraction0x"),
    readCount: fold((row) => row.readCount, add),
  };
}
