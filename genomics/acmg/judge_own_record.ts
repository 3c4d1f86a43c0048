import type { AcmgFinding } from "../../contract/acmg.ts";
import type { Strength } from "../../contract/acmg_criteria.ts";
import type { Reason } from "../../contract/acmg_reasons.ts";
import { finding, unmet } from "./finding.ts";
import { NO_CLINVAR } from "./judge_by_neighbours.ts";
import type { Subject } from "./subject.ts";

const BY_STARS: (Strength | undefined)[] = [undefined, "supporting", "strong", "very_strong", "very_strong"];

/** PP5 and BP6. Without a record there is no finding. */
export function judgeOwnRecord({ annotation: { clinvar }, sources }: Subject): AcmgFinding[] {
  if (!sources.evidence.clinvar) return [unmet("PP5", NO_CLINVAR), unmet("BP6", NO_CLINVAR)];
  if (!clinvar) return [];
  const { value, stars, significance, lowPenetrance } = clinvar;
  const strength = BY_STARS[lowPenetrance ? Math.min(stars, 1) : stars];
  const record: Reason = ["ownRecord", significance, stars];
  return [
    finding("PP5", value > 3 && strength, record),
    finding("BP6", (value === 1 || value === 2) && strength, record),
  ];
}
