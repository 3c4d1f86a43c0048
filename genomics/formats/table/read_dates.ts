import { parseCalendarDate } from "../../../contract/calendar_date.ts";
import type { DateOrder } from "../../../contract/lists.ts";

const MONTHS = "january february march april may june july august september october november december"
  .split(" ");
/** A moment in another time zone may fall on another day, so of zoned times only midnight in UTC is dropped. */
const TIME = /( \d\d?:\d\d(:\d\d)?( ?[AP]M)?|[T ]\d\d:\d\d(:\d\d(\.\d+)?)?|T00:00:00(\.0+)?(Z|\+00:00))$/i;
const YEAR_FIRST = /^(\d{4})[-/.] ?(\d\d?)[-/.] ?(\d\d?)\.?$|^((?:19|20)\d\d)(\d\d)(\d\d)$/;
const EITHER_ORDER = /^(\d\d?)[/-](\d\d?)[/-](\d{4})$/;
const DAY_AND_NAME = /^(\d\d?)\.?[- ]([a-z]{3,9})\.?,?[- ](\d{4})$/i;
const NAME_AND_DAY = /^([a-z]{3,9})\.? (\d\d?),? (\d{4})$/i;

/** A calendar date as `YYYY-MM-DD`. `order` counts only for dates with slashes or hyphens and the year last. */
export function readDate(cell: string, order: DateOrder): string | undefined {
  const text = cell.replace(TIME, "");
  const yearFirst = YEAR_FIRST.exec(text)?.slice(1).filter(Boolean);
  if (yearFirst) return parseCalendarDate(yearFirst.join("-"));
  const [, first, second, year] = EITHER_ORDER.exec(text) ?? [];
  if (year) {
    return parseCalendarDate([year, ...order === "day-first" ? [second, first] : [first, second]].join("-"));
  }
  const [, day, name, namedYear] = DAY_AND_NAME.exec(text.replace(NAME_AND_DAY, "$2 $1 $3")) ?? [];
  if (!name) return parseCalendarDate(text);
  const month = MONTHS.findIndex((one) => one.startsWith(name.toLowerCase())) + 1;
  return parseCalendarDate(`${namedYear}-${month}-${day}`);
}

/** The order that this date alone allows, `either` where the two give different days, else nothing. */
export function orderShownBy(cell: string): DateOrder | "either" | undefined {
  const [dayFirst, monthFirst] = [readDate(cell, "day-first"), readDate(cell, "month-first")];
  if (dayFirst === monthFirst) return undefined;
  return dayFirst && monthFirst ? "either" : dayFirst ? "day-first" : "month-first";
}

/**
 * A spreadsheet of the other locale converts 03/04/2019 with its day and month swapped, and leaves 25/04/2019 as text.
 * These are the cells of a column that bear the marks of that.
 */
export function maybeSwapped(column: string[]): Set<string> {
  const shown = column.map(orderShownBy);
  if (!shown.some(Boolean) || shown.includes("either")) return new Set();
  const converted = column.map((cell) => /^\d{4}-(\d\d)-(\d\d)$/.exec(cell)).filter((parts) =>
    parts !== null
  );
  if (converted.some(([, , day]) => Number(day) > 12)) return new Set();
  return new Set(converted.filter(([, month, day]) => month !== day).map(([cell]) => cell));
}
