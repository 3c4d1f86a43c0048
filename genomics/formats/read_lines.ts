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
 * Streams a text file in UTF-8 or UTF-16, plain or gzipped, without its BOM and line ends.
 * Lines come in batches because one await per line costs more than parsing the line.
 */
export async function* readLines(file: InputFile): AsyncGenerator<LineBatch> {
  let decoder: TextDecoder | undefined;
  let lineEnd: string | undefined;
  let rest = "";
  let firstLine = 1;
  for await (const chunk of readBytes(file)) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text = decoder.decode(chunk, { stream: true });
    lineEnd ??= lineEndOf(text);
    const lines = text.split(lineEnd ?? "\n");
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
  rest += decoder?.decode() ?? "";
  if (rest === "") return;
  yield { lines: [withoutReturn(rest)], firstLine, ...!rest.endsWith("\r") && { unterminated: true } };
}

/** Windows PowerShell's `>` and Excel's "Unicode Text" write UTF-16. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe || first > 0 && second === 0) return "utf-16le";
  if (first === 0xfe && second === 0xff || first === 0 && second > 0) return "utf-16be";
  return "utf-8";
}

/** Excel for Mac ends lines with a carriage return alone. */
function lineEndOf(text: string): string | undefined {
  return text.includes("\n") ? "\n" : /\r./.test(text) ? "\r" : undefined;
}

function withoutReturn(line: string): string {
  return line.endsWith("\r") ? line.slice(0, -1) : line;
}
