import { printHeader, printRow } from "./markdown_table.ts";

/** One line of `deno task bench`: a figure, its peer's from the same run, and whether the target holds. */
export interface Result {
  work: string;
  measured: string;
  beside: string;
  target: string;
  holds: boolean;
}

export function printResults(results: Result[]): void {
  printHeader("Work", "Readout", "Beside", "Target", "Holds");
  for (const { work, measured, beside, target, holds } of results) {
    printRow(work, measured, beside, target, holds ? "yes" : "NO");
  }
}
