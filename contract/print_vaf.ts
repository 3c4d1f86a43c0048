import type { Format } from "./format.ts";

/** A VAF as a percentage with at least two significant digits, so that a low one is not rounded away. */
export function printVaf(vaf: number | null | undefined, format: Pick<Format, "percent">): string {
  const digits = [0.01, 0.001, 0.0001].filter((limit) => vaf && vaf < limit).length + 1;
  return format.percent(vaf, digits);
}
