import { parseDecimal } from "../../contract/format.ts";

/** The arrow keys of a number field, for a text field that takes either decimal mark. */
export function stepByArrow(
  event: KeyboardEvent,
  { min, max, step }: { min: number; max: number; step: number },
  decimalMark: string,
): void {
  const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!direction) return;
  event.preventDefault();
  const input = event.currentTarget as HTMLInputElement;
  const next = Number(((parseDecimal(input.value) ?? min) + direction * step).toFixed(6));
  input.value = String(Math.min(max, Math.max(min, next))).replace(".", decimalMark);
  input.dispatchEvent(new Event("input", { bubbles: true }));
}
