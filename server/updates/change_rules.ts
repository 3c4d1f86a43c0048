import type { AlertKind } from "../../contract/alerts.ts";
import { LIKELY_PATHOGENIC } from "../../contract/classes.ts";
import { SIGNIFICANT_TIERS } from "../../contract/tiers.ts";

const LIKELY_BENIGN = 2;

export interface LabClasses {
  classA: number | null;
  classB: number | null;
  tier: string | null;
}

/** Uncertain, conflicting, other terms and no entry all assert nothing. */
export function stance(value: number | undefined): "pathogenic" | "benign" | undefined {
  if (!value) return undefined;
  return value >= LIKELY_PATHOGENIC ? "pathogenic" : value <= LIKELY_BENIGN ? "benign" : undefined;
}

/** One side would report the variant and the other would not. Either reviewer's class is enough. */
export function contradictsLab(value: number | undefined, lab: LabClasses | undefined): boolean {
  const classes = [lab?.classA, lab?.classB].filter((one) => typeof one === "number");
  if (stance(value) === "pathogenic") return classes.some((one) => one < LIKELY_PATHOGENIC);
  return stance(value) === "benign" &&
    (classes.some((one) => one >= LIKELY_PATHOGENIC) || SIGNIFICANT_TIERS.some((tier) => tier === lab?.tier));
}

/** Why a change of ClinVar's value belongs in the inbox, if it does. */
export function alertKind(
  before: number | undefined,
  after: number | undefined,
  contradicts: boolean,
): AlertKind | undefined {
  if (stance(before) === stance(after)) return undefined;
  if (stance(after) === "pathogenic") return "became_pathogenic";
  if (stance(before) === "pathogenic") return "no_longer_pathogenic";
  return contradicts ? "contradicts_lab" : undefined;
}
