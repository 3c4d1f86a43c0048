import { InputError } from "../input_error.ts";
import type { InputFile } from "../input_file.ts";
import { InputWarnings } from "../input_warnings.ts";
import { readLines } from "../read_lines.ts";
import { readVcfHeader } from "./read_vcf_header.ts";
import { RecordParser } from "./record_parser.ts";
import type { VcfHeader } from "./vcf_header.ts";
import type { VcfRecord } from "./vcf_record.ts";

export type { VcfHeader, VcfRecord };

const MAX_BLANK_LINES = 1_000_000;

export interface Vcf {
  header: VcfHeader;
  /** In the file's order. The file is open only while this is being iterated. */
  records: AsyncIterable<VcfRecord[]>;
  /** Complete once the records have been read. */
  warnings: string[];
}

/** Streams a VCF, plain or gzipped. A line that cannot be trusted throws an `InputError` when it is reached. */
export async function readVcf(
  file: InputFile,
  warnings: InputWarnings = new InputWarnings(file.name),
): Promise<Vcf> {
  const header = await readVcfHeader(file, warnings);
  return {
    header,
    records: { [Symbol.asyncIterator]: () => readRecords(file, new RecordParser(header, warnings)) },
    warnings: warnings.messages,
  };
}

async function* readRecords(file: InputFile, parser: RecordParser): AsyncGenerator<VcfRecord[]> {
  let lastUsed = parser.header.columnLine;
  for await (const { lines, firstLine, unterminated } of readLines(file)) {
    const records: VcfRecord[] = [];
    for (let index = Math.max(0, parser.header.columnLine + 1 - firstLine); index < lines.length; index++) {
      const record = parser.parse(lines[index], firstLine + index);
      if (record) records.push(record);
    }
    lastUsed = records.at(-1)?.line ?? lastUsed;
    if (firstLine - lastUsed > MAX_BLANK_LINES) {
      throw InputError.at(file.name, lastUsed + 1, "over a million blank lines start here. Is this a VCF?");
    }
    if (records.length === 0) continue;
    if (unterminated) checkUnterminated(records[0], parser);
    yield records;
  }
}

function checkUnterminated(record: VcfRecord, { header, warnings }: RecordParser): void {
  const last = record.sampleText(header.samples.length - 1);
  if (header.samples.length > 0 && last.split(":").length < record.format.split(":").length) {
    throw InputError.at(
      warnings.fileName,
      record.line,
      "the file stops in the middle of a line. Copy it again.",
    );
  }
  warnings.add(record.line, "the file stops without a line end. Check that it is whole.");
}
