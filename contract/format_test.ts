import * as fc from "fast-check";
import assert from "node:assert/strict";
import { ABSENT, counted, createFormat, parseDecimal } from "./format.ts";

const czech = createFormat({ numbers: "cs-CZ", timeZone: "Europe/Prague" });
const english = createFormat({ numbers: "en-GB", timeZone: "America/Los_Angeles" });

Deno.test("numbers follow the locale", () => {
  assert.deepEqual([czech.decimal(12345.67), czech.percent(0.485)], ["12\u00a0345,7", "48,5\u00a0%"]);
  assert.deepEqual([english.integer(12345), english.percent(0.485, 0)], ["12,345", "49%"]);
  assert.deepEqual([0, 999, 1500, 2.5e9].map(english.bytes), ["0 B", "999 B", "1.5 kB", "2.5 GB"]);
  assert.deepEqual([counted(1, "file"), counted(0, "file")], ["1 file", "0 files"]);
});

Deno.test("a missing value is not zero, and a rare frequency never reads as zero", () => {
  for (const kind of ["integer", "decimal", "percent", "frequency", "date", "dateTime"]) {
    assert.deepEqual([english[kind](null), english[kind](undefined)], [ABSENT, ABSENT], kind);
  }
  assert.deepEqual([0, 6.2e-7].map(english.frequency), ["0", "0.00000062"]);
});

Deno.test("a moment moves with the time zone, and a calendar date does not", () => {
  assert.equal(czech.dateTime("2024-12-31T23:30:00.000Z"), "01. 01. 2025 00:30");
  assert.equal(english.date("2025-01-01T00:30:00.000Z"), "31. 12. 2024");
  assert.equal(english.date("2025-01-01"), "01. 01. 2025");
});

Deno.test("typed numbers take either decimal mark, and nothing else passes for a number", () => {
  assert.deepEqual(["0,5", "0.5", " ,5 ", "5e-1"].map(parseDecimal), [0.5, 0.5, 0.5, 0.5]);
  for (const text of ["", "-", "1,2,3", "1,234.5", "0x10", "Infinity", "5%"]) {
    assert.equal(parseDecimal(text), undefined, text);
  }
  const hundredths = fc.integer({ min: -1e9, max: 1e9 }).map((count) => count / 100);
  fc.assert(fc.property(hundredths, (value) => parseDecimal(czech.decimal(value, 2)) === value), { seed: 1 });
});
