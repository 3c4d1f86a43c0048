import { sql } from "kysely";
import type { Db } from "../db/database.ts";
import type { FamilyNow } from "./read_family.ts";

const DELETE_BATCH = 20_000;

/** The result was removed while it was loaded: its members were changed, or another job took over. */
export class Superseded extends Error {}

/** Loads one batch from the task. Only the proband's variants are kept. */
export function loadFamilyCalls(
  db: Db,
  { sampleId, members }: FamilyNow,
  resultId: number,
  rows: string,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const result = await trx.selectFrom("familyResults").select("id").where("id", "=", resultId).forKeyShare()
      .executeTakeFirst();
    if (!result) throw new Superseded();
    await sql`
      insert into family_calls (result_id, variant_id, fits, unsure, genotypes)
      select ${resultId}::integer, v.id, fits, unsure, genotypes
      from json_to_recordset(${rows}::text::json)
        as r (contig_key text, position integer, ref text, alt text, fits text[], unsure text[], genotypes json),
      lateral (
        select id from variants v
        where assembly = ${members[0].assembly} and contig = r.contig_key and v.position = r.position
          and v.ref = r.ref and v.alt = r.alt offset 0
      ) v,
      lateral (
        select from calls
        where call_set_id = (select call_set_id from samples where id = ${sampleId}) and variant_id = v.id limit 1
      ) called
      on conflict do nothing`.execute(trx);
  });
}

/** Removes a family's results that are not current, in batches that never hold the database for long. */
export async function removeUnusedResults(db: Db, familyId: number, upTo: number): Promise<void> {
  const unused = await db.selectFrom("familyResults as r").innerJoin("families as f", "f.id", "r.familyId")
    .select("r.id").where("f.id", "=", familyId).where("r.id", "<=", upTo)
    .whereRef("r.id", "is distinct from", "f.resultId").execute();
  for (const { id } of unused) {
    for (let deleted = DELETE_BATCH; deleted === DELETE_BATCH;) {
      const { numAffectedRows } = await sql`
        delete from family_calls
        where ctid = any (array(select ctid from family_calls where result_id = ${id} limit ${DELETE_BATCH}))`
        .execute(db);
      deleted = Number(numAffectedRows);
    }
    await db.deleteFrom("familyResults").where("id", "=", id).execute();
  }
}
