export type Cell = string | number;

export const RELEASE_DATE = "2026-01-01";

export function lines(rows: string[]): string {
  return rows.join("\n") + "\n";
}

/** Tab-separated text whose header is the keys of the first row. */
export function table(rows: Record<string, Cell>[]): string {
  return lines([Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => cells.join("\t")));
}
