import { sql } from "kysely";
import type { ReferenceManifest } from "../../contract/reference.ts";
import metadata from "../../package.json" with { type: "json" };
import { type Db, jsonb } from "../db/database.ts";
import { recountSample } from "../frequencies/count_samples.ts";
import { alertAfterRerun } from "../updates/alert_after_rerun.ts";

const DELETE_BATCH = 5000;

/** Shared by those who begin a call set, and taken alone to free annotations that a new set might count on. */
export const ANNOTATIONS_LOCK = sql`hashtext('annotations')`;

/** An update comes unannounced, so a query or an export that began on the earlier set may finish on it. */
const RETIRED_FOR = sql`interval '15 minutes'`;

/** The call set `c` of the sample `s`, from the analysis `a`, is not current, not being filled and not just retired. */
export const IS_UNUSED = sql<boolean>`a.state <> 'open' and c.id is distinct from s.call_set_id
  and (c.replaces_id = s.call_set_id or c.retired_at > now() - ${RETIRED_FOR}) is not true`;

export interface NewCallSet {
  id: number;
  assembly: string;
  annotationVersion: string;
}

/** An empty call set. Nobody sees it until a sample's `callSetId` points to it. */
export async function createCallSet(
  trx: Db,
  { sampleId, analysisId }: { sampleId: number; analysisId: number },
  reference: ReferenceManifest,
): Promise<NewCallSet> {
  const annotationVersion = `${reference.version}/${metadata.version}`;
  await sql`select pg_advisory_xact_lock_shared(${ANNOTATIONS_LOCK})`.execute(trx);
  const { id } = await trx.insertInto("callSets")
    .values({ sampleId, analysisId, annotationVersion, reference: jsonb(reference) })
    .returning("id").executeTakeFirstOrThrow();
  return { id, assembly: reference.assembly, annotationVersion };
}

/** Removes a sample's replaced and half-loaded call sets, in batches that never hold the database for long. */
export async function removeUnusedCallSets(db: Db, sampleId: number): Promise<void> {
  const unused = await db.selectFrom("callSets as c")
    .innerJoin("samples as s", "s.id", "c.sampleId").innerJoin("analyses as a", "a.id", "c.analysisId")
    .select("c.id").where("c.sampleId", "=", sampleId).where(IS_UNUSED).execute();
  // In-house counts are taken back from the calls that made them.
  if (unused.length > 0) await db.transaction().execute((trx) => recountSample(trx, sampleId));
  for (const { id } of unused) {
    await alertAfterRerun(db, id);
    await removeCalls(db, id);
    await db.deleteFrom("callSets").where("id", "=", id).execute();
  }
}

/** Each batch goes on from the last, so that none has to pass the dead rows of those before it. */
export async function removeCalls(db: Db, callSetId: number): Promise<void> {
  for (let from: number | null = 0; from !== null;) {
    const { rows }: { rows: { last: number | null }[] } = await sql<{ last: number | null }>`
      with batch as (
        select ctid, variant_id from calls where call_set_id = ${callSetId} and variant_id >= ${from}
        order by variant_id limit ${DELETE_BATCH}
      ), removed as (delete from calls where ctid = any (array(select ctid from batch)))
      select max(variant_id) as last from batch`.execute(db);
    from = rows[0].last;
  }
}
