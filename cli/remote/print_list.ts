import { toWire } from "../../contract/wire_names.ts";

export type Columns<T> = Record<string, (row: T) => string | number | null | undefined>;

/** Prints rows as the API's own JSON, or as aligned columns. */
export function printList<T>(rows: T[], columns: Columns<T>, json?: boolean): void {
  console.log(json ? JSON.stringify(toWire(rows), null, 2) : formatTable(rows, columns));
}

export function formatTable<T>(rows: T[], columns: Columns<T>): string {
  const cells = [
    Object.keys(columns),
    ...rows.map((row) => Object.values(columns).map((cell) => printable(`${cell(row) ?? "-"}`))),
  ];
  const widths = cells[0].map((_, column) => Math.max(...cells.map((line) => line[column].length)));
  return cells.map((line) => line.map((cell, column) => cell.padEnd(widths[column])).join("  ").trimEnd())
    .join("\n");
}

/** Names are typed by other users: a control character must not reach the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, " ");
}
