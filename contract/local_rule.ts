import type { Format } from "./format.ts";

/** The figure of a rule, and not the dot in a gene's or a panel's name. */
const THRESHOLD = /(?<= at (?:most|least) )\d+\.(\d+)(?=%?(?:$|;|\.(?!\S)))/g;

/** A filter's rule, or a sentence that lists several, with its figures in the reader's locale. */
export function localRule(text: string, format: Format): string {
  return text.replace(THRESHOLD, (figure, decimals) => format.decimal(Number(figure), decimals.length));
}

const LONG_LIST = /(?<=Consequence: )[^,;.]+(?:, [^,;.]+){3,}/g;

/** The same where there is little room: a long list of consequences is counted. */
export function briefRule(text: string, format: Format): string {
  return localRule(text, format).replace(LONG_LIST, (list) => `one of ${list.split(", ").length} kinds`);
}
