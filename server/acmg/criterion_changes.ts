import type { CriterionChange } from "../../contract/api/acmg.ts";
import { userName } from "../accounts/profile.ts";
import type { ClassKey } from "../classes/interpretation.ts";
import type { Db } from "../db/database.ts";

export interface StoredChange {
  change: CriterionChange;
  version: number;
  inForce: boolean;
}

/** Latest first. */
export async function criterionChanges(db: Db, key: ClassKey): Promise<StoredChange[]> {
  const rows = await db.selectFrom("acmgChanges as k")
    .select([
      "code as acmgCode",
      "decision",
      "reason",
      "changedAt as made",
      userName("k.userId").as("userName"),
    ])
    .select(["version", "inForce"]).where((eb) => eb.and(key)).orderBy("version", "desc").execute();
  return rows.map(({ version, inForce, ...change }) => ({ change, version, inForce }));
}
