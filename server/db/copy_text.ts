// Values as fields of COPY's text format.

const COPY_NULL = "\\N";

const SPECIAL = /[\\\t\n\r]/;
const ESCAPES: Record<string, string> = { "\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r" };

export type CopyValue = string | number | boolean | string[] | number[] | null | undefined;

export function copyField(value: CopyValue): string {
  if (typeof value === "string") {
    return SPECIAL.test(value) ? value.replace(/[\\\t\n\r]/g, (character) => ESCAPES[character]) : value;
  }
  if (typeof value === "number") return Number.isFinite(value) ? `${value}` : COPY_NULL;
  if (typeof value === "boolean") return value ? "t" : "f";
  if (!value) return COPY_NULL;
  let items = "";
  for (const item of value) items += `${items && ","}${typeof item === "number" ? item : quoted(item)}`;
  return `{${items}}`;
}

function quoted(item: string): string {
  return /["\\\t\n\r]/.test(item) ? `"${copyField(item.replace(/["\\]/g, "\\$&"))}"` : `"${item}"`;
}
