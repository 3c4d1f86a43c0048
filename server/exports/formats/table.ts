/** Absent is null, and is written as an empty cell. */
export type CellValue = string | number | boolean | null;

export interface Table {
  /** Widths are in characters. */
  columns: { label: string; width: number }[];
  batches: AsyncIterable<CellValue[][]>;
}
