/** Calendar dates are `YYYY-MM-DD` text. They have no time of day, so no time zone can move them. */

const EARLIEST_DATE = "1850-01-01";

const YEAR_FIRST = /^(?<year>\d{4})-(?<month>\d{1,2})-(?<day>\d{1,2})$/;
// No slashes and no two-digit years: 4/3/19 has several readings.
const DAY_FIRST = /^(?<day>\d{1,2})\.\s*(?<month>\d{1,2})\.\s*(?<year>\d{4})$/;

/** Reads `2019-03-04` or `4. 3. 2019`. Anything else, and a day that does not exist, gives nothing. */
export function parseCalendarDate(text: string): string | undefined {
  const parts = (YEAR_FIRST.exec(text.trim()) ?? DAY_FIRST.exec(text.trim()))?.groups;
  if (!parts) return undefined;
  const date = `${parts.year}-${parts.month.padStart(2, "0")}-${parts.day.padStart(2, "0")}`;
  return date >= EARLIEST_DATE && !Number.isNaN(Date.parse(date)) && addDays(date, 0) === date
    ? date
    : undefined;
}

export function todayIn(timeZone: string): string {
  // Swedish writes dates as `YYYY-MM-DD`.
  return new Date().toLocaleDateString("sv-SE", { timeZone });
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);
}

/** The first day of the month that lies so many months on. */
export function addMonths(date: string, months: number): string {
  const [year, month] = date.split("-").map(Number);
  return new Date(Date.UTC(year, month - 1 + months)).toISOString().slice(0, 10);
}

/** The six weeks that show a date's month, from a Monday. */
export function monthGrid(date: string): string[] {
  const first = addMonths(date, 0);
  const sinceMonday = (new Date(first).getUTCDay() + 6) % 7;
  return Array.from({ length: 42 }, (_, index) => addDays(first, index - sinceMonday));
}
