import { useState } from "react";

export interface Ticks<Row> {
  /** In the order that they were ticked, from any page. */
  rows: Row[];
  has: (row: Row) => boolean;
  set: (rows: Row[], ticked: boolean) => void;
  clear: () => void;
  name: (row: Row) => string;
}

/** The ticked rows of a `DataTable`. */
export function useTicks<Row>(key: (row: Row) => string | number, name: (row: Row) => string): Ticks<Row> {
  const [ticked, setTicked] = useState(new Map<string | number, Row>());
  return {
    rows: [...ticked.values()],
    has: (row) => ticked.has(key(row)),
    set(rows, on) {
      const next = new Map(ticked);
      for (const row of rows) on ? next.set(key(row), row) : next.delete(key(row));
      setTicked(next);
    },
    clear: () => setTicked(new Map()),
    name,
  };
}
