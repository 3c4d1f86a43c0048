import { sql } from "kysely";
import { ANNOTATIONS_LOCK, IS_UNUSED, removeUnusedCallSets } from "../call_sets/call_sets.ts";
import type { Db } from "../db/database.ts";
import { numberArray } from "../db/sql_lists.ts";

const BATCH = 2000;

/** Removes replaced and half-filled call sets, then the annotations that neither a call set nor the variant search uses. */
export async function freeUnused(db: Db, signal?: AbortSignal): Promise<void> {
  const samples = await db.selectFrom("callSets as c")
    .innerJoin("samples as s", "s.id", "c.sampleId").innerJoin("analyses as a", "a.id", "c.analysisId")
    .select("s.id").distinct().where(IS_UNUSED).execute();
  for (const { id } of samples) {
    signal?.throwIfAborted();
    await removeUnusedCallSets(db, id);
  }
  for (const { annotationVersion, callSets } of await versionsToSweep(db)) {
    let after: number | "end" | "busy" = 0;
    while (typeof after === "number") {
      signal?.throwIfAborted();
      const from: number = after;
      after = await db.transaction().execute((trx) => freeBatch(trx, annotationVersion, from));
    }
    if (after === "busy") continue;
    await db.insertInto("annotationSweeps").values({ annotationVersion, callSets })
      .onConflict((conflict) => conflict.column("annotationVersion").doUpdateSet({ callSets })).execute();
  }
}

/** Versions whose call sets have changed, other than those that a reference's newest call set uses. */
async function versionsToSweep(db: Db): Promise<{ annotationVersion: string; callSets: string }[]> {
  const { rows } = await sql<{ annotationVersion: string; callSets: string }>`
    with recursive stored (annotation_version) as (
      select min(annotation_version) from annotations
      union all
      select (select min(annotation_version) from annotations a where a.annotation_version > stored.annotation_version)
      from stored where annotation_version is not null
    ), newest as (
      select max(s.call_set_id) as id
      from samples s join projects p on p.id = s.project_id join workflows w on w.id = p.workflow_id
      group by w.reference
    )
    select annotation_version, count(c.id) || ' to ' || coalesce(max(c.id), 0) as call_sets
    from stored left join call_sets c using (annotation_version) left join newest on newest.id = c.id
    where annotation_version is not null group by annotation_version
    having count(newest.id) = 0
    except select annotation_version, call_sets from annotation_sweeps`.execute(db);
  return rows;
}

/** Gives the last variant that it looked at. A set that is being filled may count on any row of its version. */
async function freeBatch(trx: Db, version: string, after: number): Promise<number | "end" | "busy"> {
  await sql`select pg_advisory_xact_lock(${ANNOTATIONS_LOCK})`.execute(trx);
  const passing = await trx.selectFrom("callSets as c").innerJoin("samples as s", "s.id", "c.sampleId")
    .select("c.id").where("c.annotationVersion", "=", version)
    .whereRef("c.id", "is distinct from", "s.callSetId").limit(1).executeTakeFirst();
  if (passing) return "busy";
  const { rows: [{ last }] } = await sql<{ last: number | null }>`
    select max(variant_id) as last from (
      select variant_id from annotations where annotation_version = ${version} and variant_id > ${after}
      order by variant_id limit ${BATCH}
    ) batch`.execute(trx);
  if (last === null) return "end";
  const inBatch = sql`variant_id > ${after} and variant_id <= ${last}`;
  const { rows: freed } = await sql<{ blockId: number }>`
    delete from annotations where annotation_version = ${version} and variant_id = any (array(
      select variant_id from annotations where annotation_version = ${version} and ${inBatch}
      except
      select variant_id from call_sets cs,
        lateral (select variant_id from calls where call_set_id = cs.id and ${inBatch} offset 0) c
      where annotation_version = ${version}
      except
      select variant_id from (select distinct workspace_id, analysis_type from workflows) w, lateral (
        select variant_id from lab_variants l
        where l.workspace_id = w.workspace_id and l.analysis_type = w.analysis_type and ${inBatch}
          and annotation_version = ${version} offset 0
      ) searched
    )) returning block_id`.execute(trx);
  const blockIds = [...new Set(freed.map(({ blockId }) => blockId))];
  await sql`
    delete from annotation_blocks b where id = any (${numberArray(blockIds, "integer")}) and not exists (
      select from annotations
      where annotation_version = ${version} and variant_id = any (b.variant_ids) and block_id = b.id offset 0
    )`.execute(trx);
  return last;
}
