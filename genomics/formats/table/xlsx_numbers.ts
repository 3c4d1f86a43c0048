import { addDays } from "../../../contract/calendar_date.ts";
import { attribute, elements, firstElement } from "./xml_elements.ts";

/** A workbook stores a date, or 007, as a plain number. Only the cell's format tells. */
export type NumberFormat = "date" | { digits: number } | undefined;

const BUILT_IN_DATES = [[14, 17], [22, 22], [27, 31], [34, 36], [50, 58]];
const LAST_DAY = 2_958_465;
/** More than Excel allows. */
const MAX_STYLES = 100_000;

/** By a cell's style number. */
export function readNumberFormats(styles: string): NumberFormat[] {
  const within = (list: string, item: string) =>
    elements(firstElement(styles, list)?.content ?? "", item).take(MAX_STYLES);
  const custom = new Map(
    within("numFmts", "numFmt").map((one) => [
      Number(attribute(one, "numFmtId")),
      classify(attribute(one, "formatCode") ?? ""),
    ]),
  );
  return within("cellXfs", "xf").map((style): NumberFormat => {
    const id = Number(attribute(style, "numFmtId"));
    if (custom.has(id)) return custom.get(id);
    return BUILT_IN_DATES.some(([from, to]) => id >= from && id <= to) ? "date" : undefined;
  }).toArray();
}

function classify(code: string): NumberFormat {
  const bare = code.slice(0, 255).replace(/"[^"]*"|\\.|\[[^\]]*\]|General/gi, "").split(";")[0];
  if (/[dy]|mmm/i.test(bare)) return "date";
  return /^0[0 /-]*0$/.test(bare) ? { digits: bare.replace(/[^0]/g, "").length } : undefined;
}

export function printNumber(value: number, format: NumberFormat, from1904: boolean): string {
  if (format === "date" && value >= 1 && value <= LAST_DAY) {
    // Excel counts a 29 February 1900, which never was.
    const origin = from1904 ? "1904-01-01" : value < 61 ? "1899-12-31" : "1899-12-30";
    return addDays(origin, Math.floor(value + 1e-6));
  }
  // A spreadsheet keeps 15 digits. A longer identifier has lost its end, and must not look whole.
  if (Math.abs(value) >= 1e15) return value.toExponential().toUpperCase();
  const text = String(Number(value.toPrecision(15)));
  return typeof format === "object" && /^\d+$/.test(text) ? text.padStart(format.digits, "0") : text;
}
