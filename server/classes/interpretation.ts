import { sql } from "kysely";
import type { ClassChange, Interpretation } from "../../contract/api/classes.ts";
import { classLabel } from "../../contract/classes.ts";
import { userName } from "../accounts/profile.ts";
import type { Db } from "../db/database.ts";

/** What classes, tiers and comments belong to. */
export interface ClassKey {
  workspaceId: number;
  analysisType: number;
  variantId: number;
}

export const NO_INTERPRETATION: Interpretation = {
  classA: null,
  classAUser: null,
  classANote: null,
  classB: null,
  classBUser: null,
  classBNote: null,
  tier: null,
  tierUser: null,
  tierNote: null,
  comment: null,
  classVersion: 0,
};

/** From the row `k` of `variant_classes` or `class_changes`. */
export const INTERPRETATION_JSON = sql<Interpretation>`json_build_object(
  'classA', k.class_a, 'classAUser', ${userName("k.userA")}, 'classANote', k.note_a,
  'classB', k.class_b, 'classBUser', ${userName("k.userB")}, 'classBNote', k.note_b,
  'tier', k.tier, 'tierUser', ${userName("k.tierUserId")}, 'tierNote', k.tier_note,
  'comment', k.comment, 'classVersion', k.version
)`;

export async function findInterpretation(db: Db, key: ClassKey): Promise<Interpretation> {
  const row = await db.selectFrom("variantClasses as k").select(INTERPRETATION_JSON.as("interpretation"))
    .where((eb) => eb.and(key)).executeTakeFirst();
  return row?.interpretation ?? NO_INTERPRETATION;
}

/** Latest first. */
export async function classHistory(db: Db, key: ClassKey): Promise<ClassChange[]> {
  const rows = await db.selectFrom("classChanges as k")
    .select([
      INTERPRETATION_JSON.as("after"),
      "changed",
      "changedAt as made",
      userName("k.userId").as("userName"),
    ])
    .where((eb) => eb.and(key)).orderBy("version", "desc").execute();
  return rows.map(({ after, ...change }) => ({
    ...after,
    ...change,
    classALabel: classLabel(after.classA),
    classBLabel: classLabel(after.classB),
  }));
}
