export interface VcfField {
  /** As declared: a count, or `A`, `R`, `G`, `.`. */
  number: string;
  type: string;
  description: string;
}

export interface VcfHeader {
  /** As `4.2`. */
  version?: string;
  /** The `##` lines, as written. */
  lines: string[];
  /** Where each of `lines` stands in the file. */
  lineNumbers: number[];
  samples: string[];
  contigs: { name: string; length?: number }[];
  info: Map<string, VcfField>;
  format: Map<string, VcfField>;
  /** Each declared FILTER with its description. */
  filters: Map<string, string>;
  /** The number of the `#CHROM` line. */
  columnLine: number;
}

/** The values of all `##key=value` lines. */
export function headerValues(header: VcfHeader, key: string): string[] {
  const prefix = `##${key}=`;
  return header.lines.filter((line) => line.startsWith(prefix)).map((line) =>
    line.slice(prefix.length).trim()
  );
}

/** Reads `<ID=x,Description="a, b">`; gives nothing for a value of another shape. */
export function parseStructured(value: string): Map<string, string> | undefined {
  if (!value.startsWith("<") || !value.endsWith(">")) return undefined;
  const text = value.slice(1, -1);
  const pairs = new Map<string, string>();
  for (let at = 0; at < text.length;) {
    const equals = text.indexOf("=", at);
    if (equals < 0) break;
    const quoted = text[equals + 1] === '"';
    const closed = quoted ? closingQuote(text, equals + 2) : equals;
    const comma = text.indexOf(",", closed);
    const end = comma < 0 ? text.length : comma;
    const key = text.slice(at, equals).trim();
    const item = quoted
      ? text.slice(equals + 2, closed).replace(/\\(["\\])/g, "$1")
      : text.slice(equals + 1, end);
    if (!pairs.has(key)) pairs.set(key, item);
    at = end + 1;
  }
  return pairs;
}

function closingQuote(text: string, from: number): number {
  let at = from;
  while (at < text.length && text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
  return at;
}
