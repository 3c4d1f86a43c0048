import type { TempDir } from "../../../tests/support/temp_dir.ts";
import { type InputFile, inputFile } from "../input_file.ts";

export interface VcfParts {
  /** `##` lines after the first. */
  meta?: string[];
  samples?: string[];
}

/** For tests: the text of a VCF whose records are written with spaces for tabs. It has one sample unless told. */
export function vcfText(records: string[], { meta = [], samples = ["S1"] }: VcfParts = {}): string {
  const columns = [
    "#CHROM POS ID REF ALT QUAL FILTER INFO",
    ...samples.length > 0 ? ["FORMAT"] : [],
    ...samples,
  ];
  const rows = [columns.join(" "), ...records].map((row) => row.replaceAll(" ", "\t"));
  return `${["##fileformat=VCFv4.2", ...meta, ...rows].join("\n")}\n`;
}

export function writeVcf(dir: TempDir, records: string[], parts?: VcfParts): InputFile {
  return inputFile(dir.write("a.vcf", vcfText(records, parts)));
}
