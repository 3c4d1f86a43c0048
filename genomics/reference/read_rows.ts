import { pipeline, Readable } from "node:stream";
import { CsvError, parse } from "csv-parse";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { readBytes } from "../formats/read_bytes.ts";
import { readLines } from "../formats/read_lines.ts";

export interface Row {
  line: number;
  cells: string[];
}

/** Rows of tab-separated text in which a quote is an ordinary character. */
export async function* readPlainRows(file: InputFile): AsyncGenerator<Row[]> {
  for await (const { lines, firstLine } of readLines(file)) {
    yield lines.map((text, index) => ({ line: firstLine + index, cells: text.split("\t") }));
  }
}

/** Rows separated by tabs or commas, whichever the first line shows, in which a quoted cell may span lines. */
export async function* readQuotedRows(file: InputFile): AsyncGenerator<Row[]> {
  const parser = parse({
    delimiter: await firstLineHasTab(file) ? "\t" : ",",
    record_delimiter: ["\r\n", "\n"],
    bom: true,
    info: true,
    relax_column_count: true,
    relax_quotes: true,
  });
  try {
    for await (const { record, info } of pipeline(Readable.from(readBytes(file)), parser, () => {})) {
      yield [{ line: info.lines, cells: record }];
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw InputError.at(file.name, Number(error.lines), "a quote is never closed. Download the file again.");
  }
}

async function firstLineHasTab(file: InputFile): Promise<boolean> {
  for await (const { lines } of readLines(file)) return lines[0].includes("\t");
  return false;
}
