import { useRef } from "react";
import type { VariantRow } from "../../contract/api/variants.ts";
import { variantKey } from "./variant_key.ts";

/** The ticked rows, each as the grid last showed it: one may have changed since it was ticked, and then left the page. */
export function useTickedRows(ticked: VariantRow[], shown: VariantRow[] = []): VariantRow[] {
  const last = useRef<VariantRow[]>([]);
  const latest = new Map([...last.current, ...shown].map((row) => [variantKey(row), row]));
  return last.current = ticked.map((row) => latest.get(variantKey(row)) ?? row);
}
