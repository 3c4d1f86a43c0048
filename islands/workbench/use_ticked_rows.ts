import { useRef } from "react";
import type { VariantRow } from "../../contract/api/variants.ts";

/** The ticked rows, each as the grid last showed it: one may have changed since it was ticked, and then left the page. */
export function useTickedRows(ticked: VariantRow[], shown: VariantRow[] = []): VariantRow[] {
  const last = useRef<VariantRow[]>([]);
  const latest = new Map([...last.current, ...shown].map((row) => [row.callId, row]));
  return last.current = ticked.map((row) => latest.get(row.callId) ?? row);
}
