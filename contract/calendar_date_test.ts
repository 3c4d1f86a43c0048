import assert from "node:assert/strict";
import * as fc from "fast-check";
import { addDays, addMonths, monthGrid, parseCalendarDate } from "./calendar_date.ts";
import { createFormat } from "./format.ts";

const dates = fc.integer({ min: 0, max: 80_000 }).map((days) => addDays("1850-01-01", days));

Deno.test("a date is read year first or day first", () => {
  for (const text of ["2019-03-04", "2019-3-4", "4. 3. 2019", "04.03.2019", " 4.3. 2019 "]) {
    assert.equal(parseCalendarDate(text), "2019-03-04", text);
  }
});

Deno.test("a day that does not exist, or an ambiguous spelling, is no date", () => {
  for (
    const text of [
      "29. 2. 2019",
      "2019-13-01",
      "2019-04-31",
      "0. 1. 2019",
      "4/3/2019",
      "4. 3. 19",
      "0019-03-04",
      "",
    ]
  ) {
    assert.equal(parseCalendarDate(text), undefined, text);
  }
});

Deno.test("a shown date reads back as itself in any time zone", () => {
  const formats = ["Pacific/Kiritimati", "Pacific/Pago_Pago"].map((timeZone) =>
    createFormat({ numbers: "cs", timeZone })
  );
  fc.assert(
    fc.property(dates, (date) => formats.every((format) => parseCalendarDate(format.date(date)) === date)),
    { seed: 1 },
  );
});

Deno.test("a month's grid starts on a Monday and holds the whole month", () => {
  fc.assert(
    fc.property(dates, (date) => {
      const grid = monthGrid(date);
      assert.equal(new Date(grid[0]).getUTCDay(), 1);
      assert.ok(grid.includes(addMonths(date, 0)) && grid.includes(addDays(addMonths(date, 1), -1)));
    }),
    { seed: 1 },
  );
});
