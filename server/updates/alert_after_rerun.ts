import { sql } from "kysely";
import type { Db } from "../db/database.ts";
import { numberArray } from "../db/sql_lists.ts";
import { readKnowledge } from "./clinvar_knowledge.ts";
import { changedVariants, raiseAlerts } from "./raise_alerts.ts";

/**
 * A re-run can reach a new reference before the update does. Call this before the call set that it replaced
 * is removed, and the changes on the variants that both runs called are still reported.
 */
export async function alertAfterRerun(db: Db, replacedId: number): Promise<void> {
  const run = await db.selectFrom("callSets as old").innerJoin("samples as s", "s.id", "old.sampleId")
    .innerJoin("callSets as c", "c.id", "s.callSetId").select(["s.id as sampleId", "c.id as currentId"])
    .where("old.id", "=", replacedId).where("old.account", "is not", null).where("old.retiredAt", "is", null)
    .whereRef("old.annotationVersion", "!=", "c.annotationVersion").executeTakeFirst();
  if (!run) return;
  const [before, after] = [await readKnowledge(db, replacedId), await readKnowledge(db, run.currentId)];
  await db.transaction().execute(async (trx) => {
    const sample = await trx.selectFrom("samples").select("id").where("id", "=", run.sampleId).forUpdate()
      .executeTakeFirst();
    if (!sample) return;
    const { rows } = await sql<{ variantId: number }>`
      select variant_id from calls
      where call_set_id in (${replacedId}, ${run.currentId}) and severity is not null
        and variant_id = any (${numberArray(changedVariants(before, after), "integer")})
      group by variant_id having count(distinct call_set_id) = 2 order by variant_id`.execute(trx);
    await raiseAlerts(trx, run.sampleId, before, after, rows.map(({ variantId }) => variantId));
  });
}
