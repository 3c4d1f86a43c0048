import { LIKELY_PATHOGENIC } from "../../contract/classes.ts";
import { SIGNIFICANT_TIERS } from "../../contract/tiers.ts";
import type { Cell } from "./pdf/table.ts";
import { TEXT, type Tone, TONES } from "./pdf/theme.ts";
import { type Classes, highestClass, verdict } from "./variant_words.ts";

const UNCERTAIN = 3;

/** That of the most significant of the findings. */
export function classTone(findings: Classes[]): Tone {
  const significant = (one: Classes): boolean =>
    highestClass(one) >= LIKELY_PATHOGENIC || SIGNIFICANT_TIERS.some((tier) => tier === one.tier);
  if (findings.some(significant)) return "danger";
  return findings.some((one) => highestClass(one) === UNCERTAIN || one.tier === "III")
    ? "warning"
    : "neutral";
}

export function verdictCell(finding: Classes): Exclude<Cell, string> {
  return {
    text: verdict(finding),
    style: { ...TEXT.strong, colour: TONES[classTone([finding])].ink },
  };
}
