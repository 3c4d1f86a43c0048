import type { Decision } from "../../contract/api/classes.ts";
import { NO_CLASS } from "../../contract/classes.ts";
import { NO_TIER } from "../../contract/tiers.ts";
import type { ClassColumns, ClassField } from "../db/tables/review.ts";
import { Refused } from "../errors.ts";

const SLOTS = ["A", "B"] as const;

export function decidedFields(decision: Decision): ClassField[] {
  const classes = SLOTS.filter((slot) =>
    (decision[`classValue${slot}`] ?? decision[`description${slot}`]) !== undefined
  );
  return [
    ...classes.map((slot) => `class${slot}` as const),
    ...(decision.tier ?? decision.tierNote) !== undefined ? ["tier" as const] : [],
    ...typeof decision.comment === "string" ? ["comment" as const] : [],
  ];
}

/** A form sends both classes and the tier back. One that is the same and has no new description keeps its author. */
export function applyDecision(
  before: ClassColumns,
  decision: Decision,
  userId: number,
): { columns: Partial<ClassColumns>; changed: ClassField[] } {
  const columns: Partial<ClassColumns> = {};
  const changed: ClassField[] = [];
  for (const slot of SLOTS) {
    const given = decision[`classValue${slot}`] ?? before[`class${slot}`];
    const value = given === NO_CLASS ? null : given;
    const note = decision[`description${slot}`] || null;
    if (value === before[`class${slot}`] && (note === null || note === before[`note${slot}`])) continue;
    columns[`class${slot}`] = value;
    columns[`user${slot}`] = value === null ? null : userId;
    columns[`note${slot}`] = note;
    changed.push(`class${slot}`);
  }
  const tier = decision.tier === NO_TIER ? null : decision.tier ?? before.tier;
  const tierNote = decision.tierNote || null;
  if (tier !== before.tier || (tierNote !== null && tierNote !== before.tierNote)) {
    if (tier === null && before.tier === null) {
      throw new Refused(
        "invalid",
        "The variant has no tier for this note. Choose a tier, or write a comment.",
      );
    }
    Object.assign(columns, { tier, tierNote, tierUserId: tier && userId });
    changed.push("tier");
  }
  if (typeof decision.comment === "string" && decision.comment !== (before.comment ?? "")) {
    columns.comment = decision.comment || null;
    changed.push("comment");
  }
  return { columns, changed };
}
