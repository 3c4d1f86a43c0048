import { counted } from "../../../contract/format.ts";
import type { InputWarnings } from "../input_warnings.ts";
import { quote } from "../quote.ts";
import type { VcfRecord } from "./vcf_record.ts";

export type Figure = number | undefined;
export type FigureKind = keyof typeof KINDS;

const KINDS = {
  count: { expected: "a count of reads", holds: (n: number) => Number.isInteger(n) && n >= 0 && n < 2 ** 31 },
  fraction: { expected: "a fraction from 0 to 1", holds: (n: number) => n >= 0 && n <= 1 },
  percent: { expected: "a percentage", holds: (n: number) => n >= 0 && n <= 1 },
  score: { expected: "a quality score", holds: (n: number) => Number.isFinite(n) && n >= 0 },
};

/** The figures of one sample on one line. One that cannot be trusted is absent, and leaves a warning. */
export class SampleFields {
  constructor(
    readonly record: VcfRecord,
    readonly keys: Map<string, number>,
    readonly values: string[],
    readonly warnings: InputWarnings,
  ) {}

  /** The value as written, or nothing when it is dropped, empty or `.`. */
  text(key: string): string | undefined {
    const index = this.keys.get(key);
    const text = index === undefined ? undefined : this.values[index];
    return text === "." || text === "" ? undefined : text;
  }

  has(key: string): boolean {
    return this.text(key) !== undefined;
  }

  one(key: string, kind: FigureKind = "count"): Figure {
    const text = this.text(key);
    return text === undefined ? undefined : this.#figure(text, key, kind);
  }

  /** Empty unless the field has exactly `length` values: in any other list, no value's allele is known. */
  list(key: string, length: number, kind: FigureKind = "count"): Figure[] {
    return this.#figures(this.text(key), key, length, kind);
  }

  infoList(key: string, length: number, kind: FigureKind = "count"): Figure[] {
    return this.#figures(this.record.info(key), `INFO/${key}`, length, kind);
  }

  #figures(text: string | undefined, key: string, length: number, kind: FigureKind): Figure[] {
    if (text === undefined || text === ".") return [];
    // VarScan writes FREQ in the machine's locale, so a comma before the only % sign is a decimal mark.
    const items = kind === "percent" && /^\d+,\d+%$/.test(text) ? [text.replace(",", ".")] : text.split(",");
    if (items.length === length) return items.map((item) => this.#figure(item, key, kind));
    const cause = `${key} ${quote(text)} should have ${counted(length, "value")}, so it is not used.`;
    this.warnings.add(this.record.line, cause, `length of ${key}`);
    return [];
  }

  #figure(text: string, key: string, kind: FigureKind): Figure {
    if (text === "." || text === "") return undefined;
    const isPercent = kind !== "count" && text.length > 1 && text.endsWith("%");
    const figure = isPercent ? Number(`${text.slice(0, -1)}e-2`) : Number(text);
    // Without its sign, 0.5 could be half of the reads or one in two hundred.
    const ambiguous = kind === "percent" && !isPercent && figure !== 0;
    if (KINDS[kind].holds(figure) && !ambiguous) return figure;
    const cause = `${key} ${quote(text)} is not ${KINDS[kind].expected}, so it is not used.`;
    this.warnings.add(this.record.line, cause, `value of ${key}`);
    return undefined;
  }
}
