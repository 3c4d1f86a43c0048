import type { InputFile } from "../formats/input_file.ts";
import type { InputWarnings } from "../formats/input_warnings.ts";
import { type AlleleCall, CallReader } from "../formats/vcf/call_reader.ts";
import { readVcf } from "../formats/vcf/read_vcf.ts";

const COLUMNS = "chrom\tpos\tref\talt\tsample\tgt\ttotal_depth\tref_depth\talt_depth\tvaf\tfilter\n";

/** Streams TSV with a row for each record, ALT allele and sample, whether or not the sample carries the allele. */
export async function* callTable(file: InputFile, warnings: InputWarnings): AsyncGenerator<string> {
  const { header, records } = await readVcf(file, warnings);
  const reader = new CallReader(header, warnings);
  const samples = header.samples.length > 0 ? header.samples : ["."];
  yield COLUMNS;
  for await (const batch of records) {
    let rows = "";
    for (const record of batch) {
      const bySample = samples.map((_, index) => reader.read(record, index));
      for (let allele = 0; allele < bySample[0].length; allele++) {
        bySample.forEach((calls, index) => rows += row(calls[allele], samples[index]));
      }
    }
    yield rows;
  }
}

function row({ record, alt, support }: AlleleCall, sample: string): string {
  const { genotype, depth, refDepth, altDepth, vaf } = support;
  // toFixed alone rounds by the binary value, which puts some exact halves down.
  const fraction = vaf === undefined ? undefined : (vaf + 1e-12).toFixed(4);
  const figures = [genotype, depth, refDepth, altDepth, fraction].map((figure) => figure ?? ".");
  return `${
    [record.contig, record.position, record.ref, alt, sample, ...figures, record.filter].join("\t")
  }\n`;
}
