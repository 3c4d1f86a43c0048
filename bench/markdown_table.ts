export function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHeader(...titles: string[]): void {
  printRow(...titles);
  printRow(...titles.map(() => "---"));
}

/** Begins one of several tables. */
export function startTable(...titles: string[]): void {
  console.log();
  printHeader(...titles);
}
