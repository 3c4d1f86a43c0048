import { InputError } from "../../formats/input_error.ts";
import type { InputFile } from "../../formats/input_file.ts";
import { quote } from "../../formats/quote.ts";
import type { VcfRecord } from "../../formats/vcf/read_vcf.ts";
import { headerValues } from "../../formats/vcf/vcf_header.ts";
import type { VcfFormat } from "../sites/vcf_reader.ts";

/** What is kept of one data set's record on one allele. */
export interface GnomadRecord {
  /** Empty where the site passed. */
  filters: string[];
  homozygotes?: number;
  /** By population, with `all` first. Empty where the file gives only frequencies. */
  counts: { population: string; alleleCount: number; alleleNumber: number }[];
  /** The highest frequency, where the file gives no counts by population. */
  stated?: { population: string; frequency: number };
}

export const ALL = "all";
/** The groups that every release counts for `grpmax`. In the others a founder's pathogenic allele can be common. */
export const LARGE_POPULATIONS = ["afr", "amr", "eas", "nfe", "sas"];
/** Payloads list counts in this order. */
const POPULATIONS = [ALL, ...LARGE_POPULATIONS, "ami", "asj", "fin", "mid", "remaining"];

const ZERO = "0".charCodeAt(0);
const GROUPS = [...POPULATIONS.slice(1), "oth", "grpmax", "popmax", "hom"].join("|");
const FIELD = new RegExp(`;((?:AC|AN|AF|nhomalt)(?:_joint)?(?:_(?:${GROUPS}))?)=([^;]*)`, "g");

export const GNOMAD_FORMAT: VcfFormat = {
  expected: "an allele frequency or count",
  // gnomAD's headers do not name their release.
  release: (header, file) =>
    /(?<=[._][vr])\d+\.\d+(\.\d+)?/.exec(file.name)?.[0] ?? headerValues(header, "fileDate")[0],
  payload(record, altIndex, file) {
    const values = readValues(record, altIndex, file);
    const filters = record.filter === "PASS" || record.filter === "." ? "" : record.filter;
    const counts = countsText(values, record, file);
    // A slimmed file may keep only the frequencies of its populations.
    const stated = counts.includes(",") ? "" : statedText(values);
    return counts || stated ? `${filters}\t${values.get("nhomalt") ?? ""}\t${counts}\t${stated}` : undefined;
  },
};

export function parseGnomadRecord(payload: string): GnomadRecord {
  const [filters, homozygotes, countsText, stated] = payload.split("\t");
  const counts: GnomadRecord["counts"] = [];
  // Without cutting the text up, which took most of the time of a look-up.
  for (let index = 0, start = 0; start < countsText.length; index++) {
    const comma = countsText.indexOf(",", start);
    const end = comma < 0 ? countsText.length : comma;
    if (end > start) {
      const slash = countsText.indexOf("/", start);
      const [alleleCount, alleleNumber] = [
        numberIn(countsText, start, slash),
        numberIn(countsText, slash + 1, end),
      ];
      counts.push({ population: POPULATIONS[index], alleleCount, alleleNumber });
    }
    start = end + 1;
  }
  const [population, frequency] = stated ? stated.split("=") : [];
  return {
    filters: filters ? filters.split(";") : [],
    homozygotes: homozygotes ? Number(homozygotes) : undefined,
    counts,
    stated: stated ? { population, frequency: Number(frequency) } : undefined,
  };
}

function numberIn(text: string, start: number, end: number): number {
  let value = 0;
  for (let at = start; at < end; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9) return Number(text.slice(start, end));
    value = value * 10 + digit;
  }
  return value;
}

/** The record's numbers for one ALT, under the field names of gnomAD 4's exomes. */
function readValues(record: VcfRecord, altIndex: number, file: InputFile): Map<string, number> {
  const values = new Map<string, number>();
  // Version 4.0 repeats the joint counts in both data sets, where adding them would count everyone twice.
  const joint = record.info("AN") === undefined && record.info("AN_joint") !== undefined;
  for (const [, key, list] of `;${record.infoText}`.matchAll(FIELD)) {
    if (key.includes("_joint") !== joint) continue;
    const text = record.alts.length === 1 || key.startsWith("AN") ? list : list.split(",")[altIndex];
    if (text === "." || text === "NaN" || text === "nan") continue;
    const value = text ? Number(text) : NaN;
    if (!(value >= 0) || (key.startsWith("AF") && value > 1)) {
      throw InputError.at(
        file.name,
        record.line,
        `${key} cannot be ${quote(list)}. Download the file again.`,
      );
    }
    // The mitochondrial release counts homoplasmic carriers as AC_hom.
    values.set(key.replace(/_joint|_hom$/, "").replace("_oth", "_remaining"), value);
  }
  return values;
}

function countsText(values: Map<string, number>, record: VcfRecord, file: InputFile): string {
  if (!values.has("AC") || !values.has("AN")) return "";
  const pairs = POPULATIONS.map((population) => {
    const suffix = suffixOf(population);
    const [count, number] = [values.get(`AC${suffix}`), values.get(`AN${suffix}`)];
    if (count === undefined || number === undefined) return "";
    if (count <= number) return `${count}/${number}`;
    throw InputError.at(file.name, record.line, `AC${suffix} is above AN${suffix}. Download the file again.`);
  });
  return pairs.join(",").replace(/,+$/, "");
}

function statedText(values: Map<string, number>): string {
  let text = "";
  let highest = -1;
  for (const population of [ALL, ...LARGE_POPULATIONS, "grpmax", "popmax"]) {
    const frequency = values.get(`AF${suffixOf(population)}`) ?? -1;
    if (frequency > highest) text = `${population}=${highest = frequency}`;
  }
  return text;
}

function suffixOf(population: string): string {
  return population === ALL ? "" : `_${population}`;
}
