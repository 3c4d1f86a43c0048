import { LEGACY_ENCODING, unicodeEncodingOf } from "../../contract/decode_text.ts";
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
 * Streams a text file in UTF-8, UTF-16 or Windows-1250, plain or gzipped, without its BOM and line ends.
 * Lines come in batches because one await per line costs more than parsing the line.
 */
export async function* readLines(file: InputFile): AsyncGenerator<LineBatch> {
  let decoder: TextDecoder | undefined;
  let lineEnd: string | undefined;
  let rest = "";
  let firstLine = 1;
  for await (const chunk of readBytes(file)) {
    decoder ??= new TextDecoder(unicodeEncodingOf(chunk));
    const text = decode(decoder, chunk);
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

/** One stray byte in a UTF-8 file must not garble its other letters, so the majority decides. */
function decode(decoder: TextDecoder, chunk: Uint8Array): string {
  const text = decoder.decode(chunk, { stream: true });
  if (decoder.encoding !== "utf-8" || !text.includes("\ufffd")) return text;
  const letters = text.replace(/\p{ASCII}+/gu, "");
  const isLegacy = letters.replaceAll("\ufffd", "").length < letters.length / 2;
  return isLegacy && !hasBom(chunk) ? new TextDecoder(LEGACY_ENCODING).decode(chunk) : text;
}

function hasBom([first, second, third]: Uint8Array): boolean {
  return first === 0xef && second === 0xbb && third === 0xbf;
}

/** Excel for Mac ends lines with a carriage return alone. */
function lineEndOf(text: string): string | undefined {
  return text.includes("\n") ? "\n" : /\r./.test(text) ? "\r" : undefined;
}

function withoutReturn(line: string): string {
  return line.endsWith("\r") ? line.slice(0, -1) : line;
}
