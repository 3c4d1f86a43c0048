import { detached } from "./read_features.ts";

export type Dialect = "gff3" | "gtf";

export function detectDialect(attributes: string): Dialect | undefined {
  if (/^\s*[\w.-]+=/.test(attributes)) return "gff3";
  return /^\s*\w+ +\S/.test(attributes) ? "gtf" : undefined;
}

/** Every value of a key: both separate them with commas, and GTF also repeats the key. */
export function attributeValues(attributes: string, key: string, dialect: Dialect): string[] {
  const values: string[] = [];
  const opening = dialect === "gff3" ? `${key}=` : `${key} `;
  for (let at = attributes.indexOf(opening); at >= 0; at = attributes.indexOf(opening, at + 1)) {
    if (!startsAttribute(attributes, at)) continue;
    const semicolon = attributes.indexOf(";", at);
    const value = attributes.slice(at + opening.length, semicolon < 0 ? undefined : semicolon).trim();
    if (dialect === "gff3") return value === "" ? [] : value.split(",").map(unescaped);
    const unquoted = value.replaceAll('"', "");
    if (unquoted !== "") values.push(...unquoted.split(","));
  }
  return values;
}

/** The first value of the first key that is present, safe to keep. */
export function attribute(attributes: string, dialect: Dialect, ...keys: string[]): string | undefined {
  for (const key of keys) {
    const [value] = attributeValues(attributes, key, dialect);
    if (value !== undefined) return detached(value);
  }
  return undefined;
}

function startsAttribute(attributes: string, at: number): boolean {
  while (attributes[at - 1] === " ") at--;
  return at === 0 || attributes[at - 1] === ";";
}

/** Control characters stay escaped: a tab in a name would break every table that prints it. */
function unescaped(value: string): string {
  if (!value.includes("%")) return value;
  return value.replace(/%([2-6][0-9A-F]|7[0-9A-E])/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
}
