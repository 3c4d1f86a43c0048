import { classLabel } from "../../contract/classes.ts";
import type { CnvFinding } from "../../contract/cnv_findings.ts";
import { type Fact, factCells } from "./pdf/facts.ts";
import type { Cell } from "./pdf/table.ts";
import { TEXT, TONES } from "./pdf/theme.ts";

export const EVIDENCE_WIDTHS = [28, 57, 28, 57];
export const CAUTION = { ...TEXT.cell, colour: TONES.warning.ink };
export const UNKNOWN = { text: "Not known", style: TEXT.label };

/** A row across the whole table, or none without a value. */
export function wide(label: string, value: Cell | null): Cell[][] {
  if (!value) return [];
  return [factCells([label, { ...typeof value === "string" ? { text: value } : value, span: 3 }])];
}

export function pair(left: Fact, right: Fact): Cell[] {
  return [...factCells(left), ...factCells(right)];
}

export function code(text: string): Cell {
  return { text, style: TEXT.code };
}

export function classRow(finding: Pick<CnvFinding, `class${"A" | "B"}${"" | "User" | "Note"}`>): Cell[] {
  const decision = (slot: "A" | "B"): Fact => {
    const [value, user, note] = [
      finding[`class${slot}`],
      finding[`class${slot}User`],
      finding[`class${slot}Note`],
    ];
    return [
      `Class ${slot}`,
      value === null
        ? { text: "Not set", style: TEXT.label }
        : [`${classLabel(value)} (class ${value})`, user && `by ${user}`, note].filter(Boolean).join("\n"),
    ];
  };
  return pair(decision("A"), decision("B"));
}
