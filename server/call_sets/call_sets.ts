import { sql } from "kysely";
import type { ReferenceManifest } from "../../contract/reference.ts";
import metadata from "../../package.json" with { type: "json" };
import { type Db, jsonb } from "../db/database.ts";
import { recountSample } from "../frequencies/count_samples.ts";

const DELETE_BATCH = 20_000;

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
  const { id } = await trx.insertInto("callSets")
    .values({ sampleId, analysisId, annotationVersion, reference: jsonb(reference) })
    .returning("id").executeTakeFirstOrThrow();
  return { id, assembly: reference.assembly, annotationVersion };
}

/** Loads one batch from `encodeCalls`, with the variants and annotations that no sample had before. */
export async function loadCalls(
  trx: Db,
  { id, assembly, annotationVersion }: NewCallSet,
  batch: string,
): Promise<void> {
  const rows = sql`jsonb_to_recordset(${batch}::text::jsonb)
    as r (contig_key text, position integer, ref text, alt text, whole jsonb, detail jsonb, columns jsonb)`;
  const whole = sql`jsonb_to_record(r.whole) as m (contig_key text, position integer, ref text, alt text)`;
  // In one order, so that two loads of the same new variants wait for each other and do not deadlock.
  await sql`
    insert into variants (assembly, contig, position, ref, alt)
    select ${assembly}, contig_key, position, ref, alt from ${rows}
    where not exists (${sameVariant(assembly, "r")} offset 0)
    order by contig_key, position, ref, alt
    on conflict do nothing`.execute(trx);
  await sql`
    with batch as materialized (
      select (${sameVariant(assembly, "r")}) as variant_id, detail, columns,
        case when whole is null then 0 else (select (${
    sameVariant(assembly, "m")
  }) from ${whole}) end as part_of,
        nextval('calls_id_seq') as id
      from ${rows}
    ),
    annotated as (
      insert into annotations (annotation_version, variant_id, detail)
      select ${annotationVersion}, variant_id, detail from batch where detail is not null order by variant_id
      on conflict do nothing
    )
    insert into calls
    select c.* from batch, jsonb_populate_record(
      null::calls,
      columns || jsonb_build_object('id', id, 'call_set_id', ${id}::integer, 'variant_id', variant_id, 'part_of', part_of)
    ) as c`.execute(trx);
}

function sameVariant(assembly: string, table: string): ReturnType<typeof sql> {
  const r = sql.raw(table);
  return sql`select v.id from variants v
    where v.assembly = ${assembly} and v.contig = ${r}.contig_key and v.position = ${r}.position
      and md5(v.ref || '>' || v.alt) = md5(${r}.ref || '>' || ${r}.alt)`;
}

/** Removes a sample's replaced and half-loaded call sets, in batches that never hold the database for long. */
export async function removeUnusedCallSets(db: Db, sampleId: number): Promise<void> {
  const unused = await db.selectFrom("callSets as c")
    .innerJoin("samples as s", "s.id", "c.sampleId").innerJoin("analyses as a", "a.id", "c.analysisId")
    .select("c.id").where("c.sampleId", "=", sampleId)
    .where("a.state", "!=", "open").whereRef("c.id", "is distinct from", "s.callSetId").execute();
  // In-house counts are taken back from the calls that made them.
  if (unused.length > 0) await db.transaction().execute((trx) => recountSample(trx, sampleId));
  for (const { id } of unused) {
    await removeCalls(db, id);
    await db.deleteFrom("callSets").where("id", "=", id).execute();
  }
}

export async function removeCalls(db: Db, callSetId: number): Promise<void> {
  while (true) {
    const { numAffectedRows } = await sql`
      delete from calls
      where ctid = any (array(select ctid from calls where call_set_id = ${callSetId} limit ${DELETE_BATCH}))`
      .execute(db);
    if (Number(numAffectedRows) < DELETE_BATCH) return;
  }
}
