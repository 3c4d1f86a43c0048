import assert from "node:assert/strict";
import * as fc from "fast-check";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { pageCoverage } from "./page_coverage.ts";

const FIRST_PAGE = { sort: "place", page: 1, pageSize: 100 };

const asFile = (rows) => `[\n${rows.map((row) => JSON.stringify(row)).join(",\n")}\n]\n`;

function target(index, more = {}) {
  const start = 1000 * index + 1;
  const coverage = { minCoverage: 10, meanCoverage: 20, maxCoverage: 30, fraction0x: 0, readCount: 5 };
  return {
    name: `G_ex${index}`,
    contig: "chr1",
    start,
    end: start + 99,
    length: 100,
    gc: 0.5,
    ...coverage,
    ...more,
  };
}

Deno.test("the pages of any order hold every row once, whatever its name", async () => {
  using dir = tempDir();
  let files = 0;
  const name = fc.string({ unit: fc.constantFrom(...'a{}\n,"\\č😀') });
  const rows = fc.array(fc.record({ name, meanCoverage: fc.nat(5) }), { maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(
      rows,
      fc.integer({ min: 1, max: 5 }),
      fc.boolean(),
      async (parts, pageSize, descending) => {
        const all = parts.map((part, index) => target(index, part));
        const path = dir.write(`${files++}.json`, asFile(all));
        const seen = [];
        for (let page = 1; page <= all.length / pageSize + 2; page++) {
          seen.push(...(await pageCoverage(path, { sort: "meanCoverage", descending, page, pageSize })).rows);
        }
        assert.deepEqual(
          seen,
          all.toSorted((a, b) => (descending ? -1 : 1) * (a.meanCoverage - b.meanCoverage)),
        );
      },
    ),
    { seed: 1, numRuns: 50 },
  );
});

Deno.test("totals are over all matching rows, with means weighted by length", async () => {
  using dir = tempDir();
  const rows = [
    target(0, { length: 300, minCoverage: 0, meanCoverage: 0, fraction0x: 1, gc: null }),
    target(1, { meanCoverage: 40, maxCoverage: 77 }),
  ];
  const path = dir.write("targets.json", asFile(rows));
  assert.deepEqual((await pageCoverage(path, { ...FIRST_PAGE, pageSize: 1 })).totals, {
    count: 2,
    length: 400,
    minCoverage: 0,
    meanCoverage: 10,
    maxCoverage: 77,
    fraction0x: 0.75,
    readCount: 10,
  });
  const none = await pageCoverage(path, { ...FIRST_PAGE, search: "absent" });
  assert.deepEqual([none.rows, none.totals.count, none.totals.meanCoverage], [[], 0, null]);
  for (const descending of [false, true]) {
    assert.equal((await pageCoverage(path, { ...FIRST_PAGE, sort: "gc", descending })).rows[1].gc, null);
  }
});

Deno.test("a large file is searched by name and by place, in any spelling of the contig", async () => {
  using dir = tempDir();
  const path = dir.write("large.json", asFile(Array.from({ length: 5000 }, (_, index) => target(index))));
  const names = async (query) =>
    (await pageCoverage(path, { ...FIRST_PAGE, ...query })).rows.map(({ name }) => name);
  assert.deepEqual(await names({ search: "g_EX4999" }), ["G_ex4999"]);
  assert.deepEqual(await names({ search: "1:2,100-3,001" }), ["G_ex2", "G_ex3"]);
  assert.deepEqual(await names({ search: "chr1:2101" }), []);
  assert.deepEqual(await names({ sort: "name", descending: true, page: 2, pageSize: 2 }), [
    "G_ex4997",
    "G_ex4996",
  ]);
});

Deno.test("a gap is found under every gene that it touches", async () => {
  using dir = tempDir();
  const genes = [{ gene: "AAA", transcript: "T1", exon: "2" }, { gene: "BBB", transcript: "T2" }];
  const gap = { contig: "chr1", start: 5, end: 14, minDepth: 0, meanDepth: 2.5, genes };
  const { rows, totals } = await pageCoverage(dir.write("gaps.json", asFile([gap])), {
    ...FIRST_PAGE,
    search: "bbb",
  });
  assert.deepEqual([rows, totals.length, totals.readCount], [[gap], 10, null]);
});
