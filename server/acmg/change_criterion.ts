import { sql } from "kysely";
import { strengthsOf } from "../../contract/acmg_criteria.ts";
import { decisionLabel, isSwitchedOff, SWITCHED_OFF, weighDecision } from "../../contract/acmg_review.ts";
import type { CriterionInput } from "../../contract/api/acmg.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import { classKey } from "../classes/class_key.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { acmgSwitches } from "./acmg_switches.ts";
import { criterionChanges } from "./criterion_changes.ts";

/** Records a reviewer's decision on one criterion. It holds for every sample of the same kind in the workspace. */
export async function changeCriterion(db: Db, actor: Actor, input: CriterionInput): Promise<void> {
  const { acmgCode: code, decision, reason, acmgVersion = Infinity } = input;
  const { strength } = weighDecision(code, decision);
  if (strength && !strengthsOf(code).includes(strength)) {
    throw new Refused(
      "invalid",
      `${code} cannot be ${strength}. Choose ${strengthsOf(code).join(", ")} or not_met.`,
    );
  }
  await db.transaction().execute(async (trx) => {
    const key = await classKey(trx, actor, input.variantId, input, "change");
    if (isSwitchedOff(code, (await acmgSwitches(trx, key.workspaceId)).useClinvar)) {
      throw new Refused("conflict", SWITCHED_OFF);
    }
    // Before the first change there is no row to lock.
    await sql`select pg_advisory_xact_lock(${key.workspaceId}::integer, ${key.variantId}::integer)`.execute(
      trx,
    );
    const earlier = await criterionChanges(trx, key);
    const latest = earlier.find(({ change }) => change.acmgCode === code);
    if (latest && latest.version > acmgVersion) {
      const { userName, decision } = latest.change;
      throw new Refused(
        "conflict",
        `${userName} has meanwhile set ${code} to "${decisionLabel(decision)}". ` +
          "Your change was not saved. Look at theirs, then make yours again.",
      );
    }
    if (decision === "automatic" && !latest?.inForce) {
      throw new Refused("conflict", `${code} is already judged automatically.`);
    }
    const version = earlier.length + 1;
    await trx.updateTable("acmgChanges").set({ inForce: false }).where((eb) => eb.and({ ...key, code }))
      .execute();
    await trx.insertInto("acmgChanges")
      .values({
        ...key,
        version,
        code,
        decision,
        reason,
        inForce: decision !== "automatic",
        userId: actor.userId,
      })
      .execute();
    await recordEvent(trx, actor, "variant.change_criterion", {
      variantId: key.variantId,
      analysisType: key.analysisType,
      version,
    });
  });
}
