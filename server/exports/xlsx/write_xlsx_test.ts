import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { readXlsx } from "../../../tests/support/read_xlsx.ts";
import { writeXlsx } from "./write_xlsx.ts";

function table(width, batches) {
  const columns = Array.from({ length: width }, (_, index) => ({ label: `C${index}`, width: 10 + index }));
  return { columns, batches: ReadableStream.from(batches) };
}

async function workbook(width, batches, rowsPerSheet) {
  return Buffer.concat(await Array.fromAsync(writeXlsx({ Variants: table(width, batches) }, rowsPerSheet)));
}

Deno.test("cells keep their types, under a frozen header with widths", async () => {
  const row = [1e-7, 0, true, null, "007", "=1+1", "-", "@A1", " <b>ř</b> & \n≥ ", ...Array(20).fill(2)];
  const [sheet] = await readXlsx(await workbook(row.length, [[row]]));
  assert.deepEqual(sheet.rows[1], row);
  assert.deepEqual([sheet.view.state, sheet.view.ySplit], ["frozen", 1]);
  assert.deepEqual(sheet.widths.slice(0, 2), [10, 11]);
});

Deno.test("rows go on to further sheets, none lost or repeated, and no sheet is left empty", async () => {
  const sizes = fc.array(fc.nat(7), { maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(sizes, fc.integer({ min: 1, max: 6 }), async (sizes, limit) => {
      let count = 0;
      const batches = sizes.map((size) => Array.from({ length: size }, () => [++count]));
      const sheets = await readXlsx(await workbook(1, batches, limit));
      assert.equal(sheets.length, Math.max(1, Math.ceil(count / limit)));
      assert.ok(sheets.every(({ rows }) => rows[0][0] === "C0" && rows.length <= limit + 1));
      assert.deepEqual(sheets.flatMap(({ rows }) => rows.slice(1)), batches.flat());
    }),
    { seed: 1, numRuns: 25 },
  );
});

Deno.test("each table has sheets of its own name", async () => {
  const chunks = writeXlsx({ Variants: table(1, [[[1], [2]]]), CNVs: table(2, [[[3, 4]]]) }, 1);
  const sheets = await readXlsx(Buffer.concat(await Array.fromAsync(chunks)));
  assert.deepEqual(
    sheets.map(({ name, rows }) => [name, rows[1]]),
    [["Variants", [1]], ["Variants 2", [2]], ["CNVs", [3, 4]]],
  );
});

Deno.test("a cell over Excel's limit says that it is cut", async () => {
  const [{ rows }] = await readXlsx(await workbook(2, [[["A".repeat(40_000), "A".repeat(32_767)]]]));
  assert.match(rows[1][0], /^\[Cut: 40000 characters/);
  assert.deepEqual([rows[1][0].length, rows[1][1]], [32_767, "A".repeat(32_767)]);
});

Deno.test("characters that XML cannot hold are escaped in the format's own way", async () => {
  const files = unzipSync(await workbook(1, [[["a\x01b_x0041_😀"]]]));
  assert.match(strFromU8(files["xl/worksheets/sheet1.xml"]), /a_x0001_b_x005F_x0041_😀/);
});

Deno.test("rows are read only as the file is, and no further once it is given up", async () => {
  let read = 0;
  let closed = false;
  async function* endless() {
    try {
      while (true) yield [[++read]];
    } finally {
      closed = true;
    }
  }
  let chunks = 0;
  for await (const _ of writeXlsx({ Variants: { ...table(1, []), batches: endless() } })) {
    if (++chunks === 10) break;
  }
  assert.ok(read <= 10 && closed);
});
