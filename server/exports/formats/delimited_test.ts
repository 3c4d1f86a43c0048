import assert from "node:assert/strict";
import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { writeCsv, writeTsv } from "./delimited.ts";

async function written(write, rows) {
  const columns = rows[0].map((_, index) => ({ label: `C${index}` }));
  return (await Array.fromAsync(write({ columns, batches: ReadableStream.from([rows]) }))).join("");
}

Deno.test("text that looks like a formula stays text, and numbers stay numbers", async () => {
  const row = ["=A1", "+1", "-/A", "@x", " =1", -1.5, 0, null, "c.1-2A>G"];
  const expected = ["'=A1", "'+1", "'-/A", "'@x", "' =1", "-1.5", "0", "", "c.1-2A>G"];
  assert.equal((await written(writeCsv, [row])).split("\r\n")[1], expected.join(","));
  assert.equal((await written(writeTsv, [row])).split("\n")[1], expected.join("\t"));
});

Deno.test("any other text reads back from CSV as it was, and keeps to its line and column in TSV", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."ař,;\"'\\ \t\r\n") });
  const rows = fc.integer({ min: 1, max: 3 }).chain((width) =>
    fc.array(fc.array(text, { minLength: width, maxLength: width }), { minLength: 1 })
  );
  await fc.assert(
    fc.asyncProperty(rows, async (rows) => {
      assert.deepEqual(parse(await written(writeCsv, rows), { skip_empty_lines: false }).slice(1), rows);
      const lines = (await written(writeTsv, rows)).split("\n").slice(1, -1);
      assert.deepEqual(lines.map((line) => line.split("\t").length), rows.map((row) => row.length));
    }),
    { seed: 1 },
  );
});
