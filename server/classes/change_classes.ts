import { sql } from "kysely";
import type {
  ClassChange,
  Decision,
  Interpreted,
  SeenVariant,
  VariantContext,
} from "../../contract/api/classes.ts";
import { classLabel } from "../../contract/classes.ts";
import { tierLabel } from "../../contract/tiers.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import type { ClassField } from "../db/tables/review.ts";
import { Refused } from "../errors.ts";
import { applyDecision, decidedFields } from "./apply_decision.ts";
import { classKey } from "./class_key.ts";
import { classHistory, type ClassKey, findInterpretation } from "./interpretation.ts";

/** Makes one decision on all of the variants, or on none. */
export async function changeClasses(
  db: Db,
  actor: Actor,
  variants: SeenVariant[],
  decision: Decision & VariantContext,
): Promise<Interpreted[]> {
  if (decidedFields(decision).length === 0) {
    throw new Refused(
      "invalid",
      "Nothing to change. Give class_value_a, class_value_b, tier or description_v.",
    );
  }
  // In one order, so that two bulk changes wait for each other and do not deadlock.
  const ordered = [...new Map(variants.map((seen) => [seen.variantId, seen])).values()]
    .sort((a, b) => a.variantId - b.variantId);
  return await db.transaction().execute(async (trx) => {
    const results: Interpreted[] = [];
    for (const { variantId, classVersion } of ordered) {
      const key = await classKey(trx, actor, variantId, decision, "change");
      const meant = classVersion === undefined ? withoutBlankComment(decision) : decision;
      const changed = await changeClass(trx, actor, key, meant, classVersion);
      results.push({ variantId, changed, ...await findInterpretation(trx, key) });
    }
    return results;
  });
}

async function changeClass(
  trx: Db,
  actor: Actor,
  key: ClassKey,
  decision: Decision & VariantContext,
  seenVersion: number | undefined,
): Promise<boolean> {
  if (key.analysisType !== ANALYSIS_TYPE.somatic && decidedFields(decision).includes("tier")) {
    throw new Refused(
      "invalid",
      "Tiers are for the variants of somatic samples. Give a germline variant a class.",
    );
  }
  await trx.insertInto("variantClasses").values(key).onConflict((conflict) => conflict.doNothing()).execute();
  const before = await trx.selectFrom("variantClasses").selectAll().where((eb) => eb.and(key)).forUpdate()
    .executeTakeFirstOrThrow();
  if (seenVersion !== undefined && seenVersion < before.version) {
    await refuseIfOvertaken(trx, key, decidedFields(decision), seenVersion);
  }
  const { columns, changed } = applyDecision(before, decision, actor.userId);
  if (changed.length === 0) return false;
  const after = await trx.updateTable("variantClasses")
    .set({ ...columns, version: before.version + 1, changedAt: sql`clock_timestamp()` })
    .where((eb) => eb.and(key)).returningAll().executeTakeFirstOrThrow();
  await trx.insertInto("classChanges").values({ ...after, changed, userId: actor.userId }).execute();
  await recordEvent(trx, actor, "variant.classify", {
    variantId: key.variantId,
    analysisType: key.analysisType,
    version: after.version,
    ...decision.sampleId && { sampleId: decision.sampleId },
  });
  return true;
}

/** Only a change to the same field conflicts: one reviewer may set A while another sets B. */
async function refuseIfOvertaken(
  trx: Db,
  key: ClassKey,
  fields: ClassField[],
  seenVersion: number,
): Promise<void> {
  for (const change of await classHistory(trx, key)) {
    const field = change.classVersion > seenVersion && change.changed.find((one) => fields.includes(one));
    if (!field) continue;
    const { contig, position, ref, alt } = await trx.selectFrom("variants").selectAll()
      .where("id", "=", key.variantId).executeTakeFirstOrThrow();
    throw new Refused(
      "conflict",
      `${change.userName} has meanwhile ${
        describeChange(change, field, `${contig}:${position} ${ref}>${alt}`)
      }. ` +
        "Your change was not saved. Look at theirs, then make yours again.",
    );
  }
}

function describeChange(change: ClassChange, field: ClassField, variant: string): string {
  if (field === "comment") {
    return change.comment
      ? `changed the comment on ${variant} to "${change.comment}"`
      : `cleared the comment on ${variant}`;
  }
  if (field === "tier") {
    return change.tier ? `put ${variant} in ${tierLabel(change.tier)}` : `cleared the tier of ${variant}`;
  }
  const subject = `class ${field.at(-1)} of ${variant}`;
  return change[field] === null ? `cleared ${subject}` : `set ${subject} to ${classLabel(change[field])}`;
}

/** A form that sends a class sends its comment field along, even if it never loaded the comment. */
function withoutBlankComment(decision: Decision): Decision {
  const hasClass = (decision.classValueA ?? decision.classValueB) !== undefined;
  return hasClass && decision.comment === "" ? { ...decision, comment: undefined } : decision;
}
