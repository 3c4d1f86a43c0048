import { CLINVAR_CRITERIA, type CriterionCode, STRENGTH_LABELS } from "./acmg_criteria.ts";
import { combine, type Verdict, type Weighed } from "./acmg_points.ts";
import type { CriterionDecision } from "./api/acmg.ts";

export const SWITCHED_OFF =
  "This workspace has switched off the criteria that rest on the variant's own ClinVar record.";

export function decisionLabel(decision: CriterionDecision): string {
  if (decision === "automatic") return "Automatic";
  return decision === "not_met" ? "Not met" : `Met, ${STRENGTH_LABELS[decision].toLowerCase()}`;
}

export function isSwitchedOff(code: CriterionCode, useClinvar: boolean): boolean {
  return !useClinvar && CLINVAR_CRITERIA.includes(code);
}

/** The criteria once reviewers' decisions have replaced the automatic findings, under the workspace's switch. */
export function reviewedCriteria(automatic: Weighed[], decided: Weighed[], useClinvar: boolean): Weighed[] {
  const byCode = new Map([...automatic, ...decided].map((criterion) => [criterion.code, criterion]));
  return [...byCode.values()].filter(({ code }) => !isSwitchedOff(code, useClinvar));
}

export function reviewedVerdict(automatic: Weighed[], decided: Weighed[], useClinvar: boolean): Verdict {
  return combine(reviewedCriteria(automatic, decided, useClinvar));
}

export function weighDecision(code: CriterionCode, decision: CriterionDecision): Required<Weighed> {
  return { code, strength: decision === "not_met" || decision === "automatic" ? null : decision };
}
