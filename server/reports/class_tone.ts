import { LIKELY_PATHOGENIC } from "../../contract/classes.ts";
import type { Cell } from "./pdf/table.ts";
import { TEXT, type Tone, TONES } from "./pdf/theme.ts";
import type { ReportVariant } from "./report_content.ts";
import { highestClass, verdict } from "./variant_words.ts";

const UNCERTAIN = 3;

export function classTone(value: number): Tone {
  return value >= LIKELY_PATHOGENIC ? "danger" : value === UNCERTAIN ? "warning" : "neutral";
}

export function verdictCell(variant: ReportVariant): Exclude<Cell, string> {
  return {
    text: verdict(variant),
    style: { ...TEXT.strong, colour: TONES[classTone(highestClass(variant))].ink },
  };
}
