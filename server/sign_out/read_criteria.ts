import { CRITERION_CODES } from "../../contract/acmg_criteria.ts";
import type { Weighed } from "../../contract/acmg_points.ts";
import { reviewedCriteria, weighDecision } from "../../contract/acmg_review.ts";
import type { Annotation } from "../../contract/annotation.ts";
import { acmgSwitches } from "../acmg/acmg_switches.ts";
import type { Db } from "../db/database.ts";
import type { ReportCriterion } from "../reports/report_content.ts";

interface Scope {
  workspaceId: number;
  analysisType: number;
}

/** The ACMG criteria behind each variant's suggested class, in the guideline's order. */
export async function readCriteria(
  db: Db,
  { workspaceId, analysisType }: Scope,
  variantIds: number[],
  annotations: Map<number, Annotation>,
): Promise<Map<number, ReportCriterion[]>> {
  const { useClinvar } = await acmgSwitches(db, workspaceId);
  const changes = await db.selectFrom("acmgChanges").select(["variantId", "code", "decision"])
    .where((eb) => eb.and({ workspaceId, analysisType, inForce: true }))
    .where("variantId", "in", variantIds).execute();
  return new Map(variantIds.map((id) => {
    const automatic = annotations.get(id)?.acmg?.criteria ?? [];
    const decided: Weighed[] = changes.filter(({ variantId }) => variantId === id)
      .map(({ code, decision }) => weighDecision(code, decision));
    const criteria = reviewedCriteria(automatic, decided, useClinvar)
      .map((one) => ({ code: one.code, strength: one.strength ?? null, byReviewer: decided.includes(one) }))
      .filter(({ strength, byReviewer }) => strength || byReviewer)
      .sort((a, b) => CRITERION_CODES.indexOf(a.code) - CRITERION_CODES.indexOf(b.code));
    return [id, criteria];
  }));
}
