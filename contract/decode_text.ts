/** Windows PowerShell's `>` and Excel's "Unicode Text" write UTF-16, not always with a BOM. */
export function unicodeEncodingOf([first, second]: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  if (first === 0xff && second === 0xfe || first > 0 && second === 0) return "utf-16le";
  if (first === 0xfe && second === 0xff || first === 0 && second > 0) return "utf-16be";
  return "utf-8";
}

/** What Excel writes in Central Europe. It agrees with Windows-1252 on most Western letters. */
export const LEGACY_ENCODING = "windows-1250";

/** A whole text file as a spreadsheet or an editor saved it, without its BOM. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = unicodeEncodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
  } catch {
    return new TextDecoder(LEGACY_ENCODING).decode(bytes);
  }
}
