import type { AcmgFinding } from "../../contract/acmg.ts";
import {
  CRITERION_CODES,
  CRITERION_STATES,
  CRITERION_TITLES,
  type CriterionCode,
} from "../../contract/acmg_criteria.ts";
import { explain } from "../../contract/acmg_explain.ts";
import { CAUTIONS, pointsOf } from "../../contract/acmg_points.ts";
import { isSwitchedOff, reviewedVerdict, SWITCHED_OFF, weighDecision } from "../../contract/acmg_review.ts";
import type { AcmgRow, AcmgView, CriterionChange } from "../../contract/api/acmg.ts";
import type { VariantContext } from "../../contract/api/classes.ts";
import type { Format } from "../../contract/format.ts";
import type { Actor } from "../accounts/actor.ts";
import { classKey } from "../classes/class_key.ts";
import type { Db } from "../db/database.ts";
import { locateVariant } from "../variants/locate_variant.ts";
import { acmgSwitches } from "./acmg_switches.ts";
import { criterionChanges } from "./criterion_changes.ts";

/** A variant's criteria as the workspace has them: the automatic findings under its switch and its decisions. */
export async function acmgView(
  db: Db,
  actor: Actor,
  input: VariantContext & { variantId: number },
  format: Format,
): Promise<AcmgView> {
  const acmg = (await locateVariant(db, actor, input)).annotation?.acmg;
  const { useClinvar } = await acmgSwitches(db, actor.workspaceId);
  const changes = await criterionChanges(db, await classKey(db, actor, input.variantId, input, "read"));
  const inForce = changes.filter(({ inForce, change }) =>
    inForce && !isSwitchedOff(change.acmgCode, useClinvar)
  )
    .map(({ change }) => change);
  const findings = acmg?.criteria ?? [];
  const decided = inForce.map(({ acmgCode, decision }) => weighDecision(acmgCode, decision));
  const verdict = acmg || decided.length > 0 ? reviewedVerdict(findings, decided, useClinvar) : undefined;
  const rows = CRITERION_CODES.map((code) =>
    isSwitchedOff(code, useClinvar)
      ? { ...row(code, findings, undefined, format), ...OFF }
      : row(code, findings, inForce.find(({ acmgCode }) => acmgCode === code), format)
  );
  return {
    class: verdict?.class ?? null,
    points: verdict?.points ?? null,
    cautions: verdict?.cautions.map((caution) => CAUTIONS[caution]) ?? [],
    acmgData: rows.sort((a, b) => CRITERION_STATES.indexOf(a.state) - CRITERION_STATES.indexOf(b.state)),
    automaticClass: (useClinvar ? acmg?.class : acmg?.classWithoutClinvar) ?? null,
    useClinvar,
    acmgVersion: changes.length,
    acmgHistory: changes.map(({ change }) => change),
    genebe: null,
  };
}

const OFF = { state: "not_judged", strength: null, points: 0, acmgText: SWITCHED_OFF } as const;

function row(
  code: CriterionCode,
  findings: AcmgFinding[],
  change: CriterionChange | undefined,
  format: Format,
): AcmgRow {
  const { text, ...found } = explain(code, findings, format);
  const automatic = { ...found, acmgText: text };
  const named = { acmgCode: code, title: CRITERION_TITLES[code] };
  if (!change) {
    return { ...named, ...automatic, points: pointsOf({ code, ...found }), change: null, automatic: null };
  }
  const { strength } = weighDecision(code, change.decision);
  const state = strength ? "met" : "not_met";
  return {
    ...named,
    state,
    strength,
    acmgText: change.reason,
    points: pointsOf({ code, strength }),
    change,
    automatic,
  };
}
