import { LEGACY_ENCODING, unicodeEncodingOf } from "../../../contract/decode_text.ts";
import { InputError } from "../input_error.ts";

/** Tabs, line ends and page breaks apart, no text holds these. */
const CONTROL = /[^\t-\r -\uFFFF]/;

/** UTF-8, UTF-16 or else Windows-1250, which is a guess and so comes with a warning. */
export function decodeList(bytes: Uint8Array, fileName: string): { text: string; warnings: string[] } {
  const encoding = unicodeEncodingOf(bytes);
  const exact = decodeExactly(bytes, encoding);
  if (exact === undefined) requireSingleBytes(bytes, encoding, fileName);
  // DOS programs end a file with Ctrl-Z.
  const decoded = exact ?? new TextDecoder(LEGACY_ENCODING).decode(bytes);
  const text = (decoded.endsWith("\x1a") ? decoded.slice(0, -1) : decoded).replace(/\r\r\n|\r\n?/g, "\n");
  const control = text.search(CONTROL);
  if (control >= 0) {
    throw InputError.at(fileName, lineAt(text, control), "this is not text. Save the list as CSV or XLSX.");
  }
  const guess = "The file is not in UTF-8 and was read as Windows-1250. Check the accented letters.";
  return { text, warnings: exact === undefined ? [guess] : [] };
}

function lineAt(text: string, index: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < index; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

function decodeExactly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Unicode with a few bad bytes would have all its other accented letters garbled as Windows-1250. */
function requireSingleBytes(bytes: Uint8Array, encoding: string, fileName: string): void {
  const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  // Two letters of Windows-1250 can be valid UTF-8 by chance, but hardly ever spell a Latin letter.
  const hasUtf8Letters = /[\u00C0-\u017F][^\u00C0-\u017F]*[\u00C0-\u017F]|[a-z][\u00C0-\u017F]/.test(text);
  if (encoding === "utf-8" && !text.startsWith("\uFEFF") && !hasUtf8Letters) return;
  throw InputError.at(
    fileName,
    lineAt(text, text.indexOf("\uFFFD")),
    "the text is damaged, or changes its encoding here. Save the list again as CSV UTF-8 or XLSX.",
  );
}
