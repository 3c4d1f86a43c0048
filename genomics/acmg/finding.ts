import type { AcmgFinding } from "../../contract/acmg.ts";
import type { CriterionCode, Strength } from "../../contract/acmg_criteria.ts";
import type { Reason } from "../../contract/acmg_reasons.ts";

/** A strength, where there is one, with its reasons. */
export interface Judgement {
  strength?: Strength;
  why: Reason[];
}

/** Met only if it has a strength. */
export function finding(
  code: CriterionCode,
  strength: Strength | false | undefined,
  ...why: Reason[]
): AcmgFinding {
  return strength ? { code, strength, why } : { code, why };
}

/** Not met, or not judged: the reasons tell which. */
export function unmet(code: CriterionCode, ...why: Reason[]): AcmgFinding {
  return { code, why };
}
