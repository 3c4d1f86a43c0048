import { InputError } from "../input_error.ts";
import type { InputFile } from "../input_file.ts";
import { InputWarnings } from "../input_warnings.ts";
import { quote } from "../quote.ts";
import { readLines } from "../read_lines.ts";
import { parseStructured, type VcfHeader } from "./vcf_header.ts";

const FIXED_COLUMNS = ["#CHROM", "POS", "ID", "REF", "ALT", "QUAL", "FILTER", "INFO", "FORMAT"];
const MAX_HEADER_CHARS = 64 * 1024 * 1024;
const MAX_HEADER_LINES = 1_000_000;

/** Reads a VCF up to its `#CHROM` line and closes it. */
export async function readVcfHeader(
  file: InputFile,
  warnings: InputWarnings = new InputWarnings(file.name),
): Promise<VcfHeader> {
  const header: VcfHeader = {
    lines: [],
    lineNumbers: [],
    samples: [],
    contigs: [],
    info: new Map(),
    format: new Map(),
    filters: new Map(),
    columnLine: 0,
  };
  let line = 0;
  let chars = 0;
  for await (const { lines, unterminated } of readLines(file)) {
    for (const written of lines) {
      line++;
      chars += written.length;
      if (chars > MAX_HEADER_CHARS || line > MAX_HEADER_LINES) {
        throw InputError.at(
          file.name,
          line,
          "the header is over 64 MB or a million lines long. Is this a VCF?",
        );
      }
      const text = written.trim();
      if (/^#CHROM\s/i.test(text)) {
        header.samples = readSamples(text, file, line);
        header.columnLine = line;
        if (!header.version) warnings.add(1, "no ##fileformat line names the version. It is read as VCF 4.");
        if (unterminated) warnings.add(line, "the file stops without a line end. Check that it is whole.");
        return header;
      }
      if (text.startsWith("##")) addMetaLine(header, text, line, warnings);
      else if (text.startsWith("#")) warnings.add(line, "a header line with a single # is ignored.");
      else if (text !== "") throw InputError.at(file.name, line, whyNotHeader(text, header));
    }
  }
  if (header.lines.length === 0) throw InputError.at(file.name, 1, "the file is empty. Copy it again.");
  throw InputError.at(file.name, line, "the file ends before its #CHROM line. Copy it again.");
}

function whyNotHeader(text: string, header: VcfHeader): string {
  if (text.startsWith("BCF\x02")) return "this is BCF, not VCF. Convert it with `bcftools view -Oz`.";
  if (text.startsWith('"#')) {
    return "the line is in quotes, as a spreadsheet saves it. Use the caller's own file.";
  }
  return header.lines.length === 0
    ? `a VCF starts with ##fileformat, but this file starts with ${quote(text)}. Is it the right file?`
    : `${quote(text)} comes before the #CHROM line. Restore the header.`;
}

function readSamples(text: string, file: InputFile, line: number): string[] {
  const refuse = (cause: string): InputError => InputError.at(file.name, line, cause);
  if (!text.includes("\t")) throw refuse("the columns are not separated by tabs. Use the caller's own file.");
  const columns = text.split("\t").map((column) => column.trim());
  FIXED_COLUMNS.slice(0, Math.max(8, columns.length)).forEach((name, index) => {
    if (columns[index]?.toUpperCase() === name) return;
    throw refuse(
      `column ${index + 1} must be ${name}, but is ${quote(columns[index] ?? "")}. Restore the header.`,
    );
  });
  const samples = new Set<string>();
  for (const sample of columns.slice(FIXED_COLUMNS.length)) {
    if (sample === "") throw refuse("a sample column has no name. Name it, or remove the stray tab.");
    if (samples.has(sample)) throw refuse(`two sample columns are named ${quote(sample)}. Rename one.`);
    samples.add(sample);
  }
  return [...samples];
}

function addMetaLine(header: VcfHeader, text: string, line: number, warnings: InputWarnings): void {
  header.lines.push(text);
  header.lineNumbers.push(line);
  const equals = text.indexOf("=");
  if (equals < 0 || equals === text.length - 1) {
    return warnings.add(line, "a header line that is not ##key=value is ignored.");
  }
  const key = text.slice(2, equals);
  const value = text.slice(equals + 1);
  if (key === "fileformat") header.version ??= /^VCFv(\d+\.\d+)/.exec(value)?.[1];
  if (key !== "contig" && key !== "INFO" && key !== "FORMAT" && key !== "FILTER") return;

  const pairs = parseStructured(value);
  const id = pairs?.get("ID");
  if (!pairs || !id) return warnings.add(line, `a ##${key} line without an ID is ignored.`);
  const description = pairs.get("Description") ?? "";
  if (key === "contig") {
    const length = Number(pairs.get("length"));
    header.contigs.push(Number.isSafeInteger(length) && length > 0 ? { name: id, length } : { name: id });
  } else if (key === "FILTER") {
    header.filters.set(id, description);
  } else {
    const field = { number: pairs.get("Number") ?? ".", type: pairs.get("Type") ?? "String", description };
    (key === "INFO" ? header.info : header.format).set(id, field);
  }
}
