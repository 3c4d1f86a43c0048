import type { PicardMetrics, TargetCoverage } from "../../contract/metrics.ts";
import { InputError } from "./input_error.ts";
import type { InputFile } from "./input_file.ts";
import { readLines } from "./read_lines.ts";

type Row = Record<string, string>;

const TEXT_COLUMNS = ["bait_set", "custom_amplicon_set", "sample", "library", "read_group"];

/** Reads the output of CollectHsMetrics or CollectTargetedPcrMetrics: one entry for each row of its table. */
export async function readPicardMetrics(file: InputFile): Promise<PicardMetrics[]> {
  const rows = await readTable(file, "target_territory", (row, number): PicardMetrics => ({
    kind: "amplicon_territory" in row ? "amplicon" : "hs",
    values: Object.fromEntries(
      Object.keys(row).filter((key) => !TEXT_COLUMNS.includes(key)).map((key) => [key, number(key)]),
    ),
  }));
  if (rows.length === 0) throw new InputError(`${file.name} has no row of metrics. Run Picard again.`);
  return rows;
}

/** Reads Picard's PER_TARGET_COVERAGE output. */
export function readTargetCoverage(file: InputFile): Promise<TargetCoverage[]> {
  return readTable(file, "mean_coverage", (row, number) => {
    function required(key: string): number {
      const value = number(key);
      if (value === null) {
        throw new InputError(`${file.name} gives no ${key} for ${row.name}. Run Picard again.`);
      }
      return value;
    }
    return {
      name: row.name,
      contig: row.chrom,
      start: required("start"),
      end: required("end"),
      length: required("length"),
      gc: number("%gc"),
      minCoverage: required("min_coverage"),
      meanCoverage: required("mean_coverage"),
      maxCoverage: required("max_coverage"),
      fraction0x: required("pct_0x"),
      readCount: required("read_count"),
    };
  });
}

/** Reads the first table, which is found by one of its columns and ends at a blank line or a comment. */
async function readTable<T>(
  file: InputFile,
  knownColumn: string,
  convert: (row: Row, number: (key: string) => number | null) => T,
): Promise<T[]> {
  const rows: T[] = [];
  let columns: string[] | undefined;
  for await (const { lines, firstLine } of readLines(file)) {
    for (const [index, line] of lines.entries()) {
      const blank = line.trim() === "" || line.startsWith("#");
      if (blank && columns) return rows;
      if (blank) continue;
      const cells = line.split("\t");
      if (!columns) {
        columns = cells.map((cell) => cell.toLowerCase());
        if (columns.includes(knownColumn)) continue;
        throw InputError.at(
          file.name,
          firstLine + index,
          `no column ${knownColumn}. Is this Picard's output?`,
        );
      }
      const row = Object.fromEntries(columns.map((key, column) => [key, cells[column] ?? ""]));
      rows.push(convert(row, (key) => {
        const value = parseNumber(row[key] ?? "");
        if (!Number.isNaN(value)) return value;
        throw InputError.at(file.name, firstLine + index, `${key} is "${row[key]}", which is not a number.`);
      }));
    }
  }
  return rows;
}

/** Picard writes in the locale of its machine, and `?` where it would divide by zero. */
function parseNumber(text: string): number | null {
  return /^(|\?|NaN|-?Infinity|-?∞|\uFFFD)$/.test(text.trim()) ? null : Number(text.replace(",", "."));
}
