import { counted } from "../../contract/format.ts";
import type { InputWarnings } from "../formats/input_warnings.ts";
import { quote } from "../formats/quote.ts";
import type { VcfHeader, VcfRecord } from "../formats/vcf/read_vcf.ts";
import { type FieldShape, RESERVED_FIELDS } from "./reserved_fields.ts";

const VALUE: Record<string, RegExp> = {
  Integer: /^([-+]?\d+|\.)$/,
  Float: /^([-+]?((\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?|inf|infinity|nan)|\.)$/i,
};

/** Reports columns that break the standard without changing what the calls mean. */
export class RecordLinter {
  #format = "";
  #keys: string[] = [];

  constructor(readonly header: VcfHeader, readonly warnings: InputWarnings) {}

  lint(record: VcfRecord): void {
    const { line, contig, id, filter, infoText } = record;
    if (Number(this.header.version) >= 4.3 && /[*,\\"'`()[\]{}]/.test(contig)) {
      this.warnings.add(line, `the contig name ${quote(contig)} has a reserved character.`, "CHROM");
    }
    if (id !== "." && !isCleanList(id)) {
      this.warnings.add(line, `ID ${quote(id)} has a space, or an empty or repeated part.`, "ID");
    }
    if (filter !== "." && filter !== "PASS" && !isCleanList(filter)) {
      this.warnings.add(line, `FILTER ${quote(filter)} has a space, or an empty or repeated part.`, "FILTER");
    }
    for (const entry of infoText.split(";")) {
      const equals = entry.indexOf("=");
      if (equals > 0) this.#lintValue(record, "INFO", entry.slice(0, equals), entry.slice(equals + 1));
    }
    if (this.header.samples.length > 0) this.#lintSamples(record);
  }

  #lintSamples(record: VcfRecord): void {
    if (record.format !== this.#format) {
      this.#format = record.format;
      this.#keys = record.format.split(":");
      if (
        this.#keys.some((key, index) => !/^([A-Za-z_][\w.]*|\.)$/.test(key) || (key === "GT" && index > 0))
      ) {
        this.warnings.add(
          record.line,
          `FORMAT ${quote(record.format)} has an ill-formed key, or GT is not first.`,
          "FORMAT",
        );
      }
    }
    for (let sample = 0; sample < this.header.samples.length; sample++) {
      const values = record.sampleText(sample).split(":", this.#keys.length);
      const ploidy = this.#keys[0] === "GT" ? values[0].match(/\d+|\./g)?.length : undefined;
      values.forEach((value, index) => this.#lintValue(record, "FORMAT", this.#keys[index], value, ploidy));
    }
  }

  #lintValue(
    record: VcfRecord,
    column: "INFO" | "FORMAT",
    key: string,
    value: string,
    ploidy?: number,
  ): void {
    const reserved = RESERVED_FIELDS[column].get(key);
    const shape = (column === "INFO" ? this.header.info : this.header.format).get(key) ?? reserved;
    if (!shape || value === "." || value === "") return;
    const fault = findFault(value, shape, record.alts.length, ploidy) ??
      (reserved?.type === "Integer" && value.includes("-") ? "should not be negative" : undefined);
    if (fault) {
      this.warnings.add(record.line, `${column}/${key} ${quote(value)} ${fault}.`, `${column}/${key}`);
    }
  }
}

function isCleanList(text: string): boolean {
  const parts = text.split(";");
  return parts.every((part) => /^\S+$/.test(part) && part !== ".") && new Set(parts).size === parts.length;
}

function findFault(value: string, shape: FieldShape, alts: number, ploidy?: number): string | undefined {
  if (shape.type === "Flag") {
    return value === "0" || value === "1" ? undefined : "is a flag, which takes no value";
  }
  const items = value.split(",");
  const expected = expectedCount(shape.number, alts, ploidy);
  if (expected && items.length !== expected) {
    return `should have ${counted(expected, "value")}`;
  }
  const pattern = Object.hasOwn(VALUE, shape.type) ? VALUE[shape.type] : undefined;
  return pattern && !items.every((item) => pattern.test(item))
    ? `is not of the type ${shape.type}`
    : undefined;
}

function expectedCount(number: string, alts: number, ploidy?: number): number | undefined {
  if (number === "A") return alts;
  if (number === "R") return alts + 1;
  if (number !== "G") return Number(number) || undefined;
  if (!ploidy || alts === 0) return undefined;
  // The number of ways to draw `ploidy` copies from the alleles, in any order.
  let genotypes = 1;
  for (let copy = 1; copy <= ploidy; copy++) genotypes = genotypes * (alts + copy) / copy;
  return genotypes;
}
