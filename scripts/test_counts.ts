import { stripVTControlCharacters } from "node:util";

export interface Counts {
  passed: number;
  failed: number;
  skipped: number;
}

/** The counts in the last summary of `deno test`. A run that failed without saying so counts as one failure. */
export function readCounts(output: string, succeeded: boolean): Counts {
  const summary = stripVTControlCharacters(output).match(/^(ok|FAILED) \| \d+ passed.*/gm)?.at(-1);
  const count = (word: string): number => Number(summary?.match(`(\\d+) ${word}`)?.[1] ?? 0);
  const failed = Math.max(count("failed"), succeeded && summary ? 0 : 1);
  return { passed: count("passed"), failed, skipped: count("ignored") };
}

export function summaryLine(runs: Counts[]): string {
  const [passed, failed, skipped] = (["passed", "failed", "skipped"] as const)
    .map((key) => runs.reduce((sum, counts) => sum + counts[key], 0));
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
}
