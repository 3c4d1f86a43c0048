export interface Locale {
  /** A BCP 47 tag, such as `cs-CZ`. */
  numbers: string;
  timeZone: string;
}

type Maybe<T> = T | null | undefined;

export interface Format {
  integer(value: Maybe<number>): string;
  decimal(value: Maybe<number>, digits?: number): string;
  /** A fraction, 0 to 1, as a percentage. */
  percent(fraction: Maybe<number>, digits?: number): string;
  /** An allele frequency, to two significant digits, so that a rare one never reads as zero. */
  frequency(value: Maybe<number>): string;
  bytes(value: number): string;
  /** `DD. MM. YYYY`, from a moment or from a calendar date (`YYYY-MM-DD`). */
  date(value: Maybe<string>): string;
  dateTime(value: Maybe<string>): string;
}

/** Stands for a value that is not known. Missing is not zero. */
export const ABSENT = "–";

const BYTE_UNITS = ["B", "kB", "MB", "GB", "TB"];

/** Numbers and dates for screens and PDFs. Coordinates, HGVS and data files are never localised. */
export function createFormat({ numbers, timeZone }: Locale): Format {
  const formats = new Map<string, Intl.NumberFormat>();
  const number = (value: Maybe<number>, options: Intl.NumberFormatOptions): string => {
    if (value === null || value === undefined) return ABSENT;
    const key = JSON.stringify(options);
    if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(numbers, options));
    return formats.get(key)!.format(value);
  };
  const fixed = (digits: number): Intl.NumberFormatOptions => ({
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  // Swedish writes moments as `YYYY-MM-DD HH:MM`.
  const moment = new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" });
  const local = (value: string): string => value.length === 10 ? value : moment.format(new Date(value));
  const date = (value: Maybe<string>): string =>
    value ? local(value).slice(0, 10).split("-").reverse().join(". ") : ABSENT;

  return {
    integer: (value) => number(value, fixed(0)),
    decimal: (value, digits = 1) => number(value, fixed(digits)),
    percent: (fraction, digits = 1) => number(fraction, { style: "percent", ...fixed(digits) }),
    frequency: (value) => number(value, { maximumSignificantDigits: 2 }),
    bytes(value) {
      const power = Math.min(BYTE_UNITS.length - 1, Math.floor(Math.log10(Math.max(1, value)) / 3));
      return `${number(value / 1000 ** power, fixed(power === 0 ? 0 : 1))} ${BYTE_UNITS[power]}`;
    },
    date,
    dateTime: (value) => value ? `${date(value)} ${local(value).slice(11)}` : ABSENT,
  };
}

/** Reads a number typed with either decimal mark. Anything else gives nothing. */
export function parseDecimal(text: string): number | undefined {
  const plain = text.replace(/\s/g, "").replace(",", ".");
  return /^-?(\d+\.?\d*|\.\d+)(e-?\d+)?$/i.test(plain) ? Number(plain) : undefined;
}

/** `1 sample`, `2 samples`. With a format, the number follows the locale. */
export function counted(count: number, noun: string, format?: Pick<Format, "integer">): string {
  return `${format?.integer(count) ?? count} ${noun}${count === 1 ? "" : "s"}`;
}

/** `A, B, C and 12 more`. */
export function firstFew(names: (string | number)[], count: number): string {
  const more = names.length > count ? ` and ${names.length - count} more` : "";
  return names.slice(0, count).join(", ") + more;
}
