import type { Format } from "./format.ts";

/** The figures of a missed threshold, and not a dot in a file's or a contig's name. */
const FIGURE = /(?<= (?:is|minimum of|maximum of) )(\d+(?:\.(\d+))?)([x%])(?=[,.])/g;
/** Where the decimal mark is a comma, "1,230 reads" would read as about one. */
const COUNT = /(?<![^\s(])\d{1,3}(?:,\d{3})+(?= [a-z])/g;

/** Warnings are stored with English numbers. This writes them as the numbers around them are written. */
export function localiseWarning(warning: string, format: Format): string {
  return warning
    .replace(/(?<= (?:at|below) \d+)x(?= or more |:)/, "×")
    .replace(COUNT, (count) => format.integer(Number(count.replaceAll(",", ""))))
    .replace(
      FIGURE,
      (_, figure, decimals = "", unit) =>
        unit === "x"
          ? `${format.decimal(Number(figure), decimals.length)}×`
          : format.percent(Number(figure) / 100, decimals.length),
    );
}
