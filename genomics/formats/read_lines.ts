import { InputError } from "./input_error.ts";
import type { InputFile } from "./input_file.ts";
import { readBytes } from "./read_bytes.ts";

export const MAX_LINE_CHARS = 64 * 1024 * 1024;

export interface LineBatch {
  lines: string[];
  /** The 1-based number of `lines[0]`. */
  firstLine: number;
  /** Set on a last line that has no line end, as in a file cut short. */
  unterminated?: true;
}

/**
 * Streams a text file, plain or gzipped, without its BOM and line ends.
 * Lines come in batches because one await per line costs more than parsing the line.
 */
export async function* readLines(file: InputFile): AsyncGenerator<LineBatch> {
  const decoder = new TextDecoder();
  let rest = "";
  let firstLine = 1;
  for await (const chunk of readBytes(file)) {
    const lines = decoder.decode(chunk, { stream: true }).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    if (rest.length > MAX_LINE_CHARS) {
      throw InputError.at(
        file.name,
        firstLine + lines.length,
        "the line is longer than 64 MB. Is this a text file?",
      );
    }
    if (lines.length === 0) continue;
    yield { lines: lines.map(withoutReturn), firstLine };
    firstLine += lines.length;
  }
  rest += decoder.decode();
  if (rest !== "") yield { lines: [withoutReturn(rest)], firstLine, unterminated: true };
}

function withoutReturn(line: string): string {
  return line.endsWith("\r") ? line.slice(0, -1) : line;
}
