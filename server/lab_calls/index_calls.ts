import { setTimeout as sleep } from "node:timers/promises";
import { type RawBuilder, sql } from "kysely";
import type { Db } from "../db/database.ts";
import { numberArray } from "../db/sql_lists.ts";

const BATCH = 1000;
/** Of the time that a batch took. */
const REST = 0.5;

interface IndexedSet {
  callSetId: number;
  workspaceId: number;
  analysisType: number;
}

interface Batch {
  variantIds: number[];
  mnvVariantIds: number[];
}

/** A sample that is being analysed again still carries its earlier calls. */
const CURRENT = sql`
  select s.call_set_id, s.workspace_id, w.analysis_type
  from samples s join projects p on p.id = s.project_id join workflows w on w.id = p.workflow_id
  where s.call_set_id is not null`;

const ANNOTATED = [
  "contig",
  "gene",
  "transcript",
  "hgvsc",
  "hgvsp",
  "dbsnp",
  "severity",
  "clinvar_value",
  "clinvar_weight",
  "max_af",
];

/**
 * Brings `lab_variants` in line with a workspace's current call sets. Every search starts with it, so none
 * depends on its having run before. Cheap when there is nothing to do; it resumes where a crash left it.
 * In the `background` it rests between batches, so that reviewers come first.
 */
export async function indexCalls(
  db: Db,
  workspaceId: number,
  background?: { signal?: AbortSignal },
): Promise<void> {
  // New sets first, so that a variant is not missing while its sample's calls are replaced.
  const { rows } = await sql<IndexedSet & { isCurrent: boolean }>`
    select call_set_id, workspace_id, analysis_type, bool_or(is_current) as is_current from (
      select *, true as is_current, false as is_last from (${CURRENT}) sets
      union all select call_set_id, workspace_id, analysis_type, false, is_last from indexed_calls
    ) states where workspace_id = ${workspaceId} group by 1, 2, 3
    having not (bool_or(is_current) and bool_or(is_last)) order by 4 desc, 1`.execute(db);
  for (const set of rows) {
    const step = set.isCurrent ? addBatch : takeBackBatch;
    for (let more = true; more;) {
      const start = performance.now();
      more = await db.transaction().execute(async (trx) => {
        await sql`select pg_advisory_xact_lock(hashtext('lab_variants'), ${workspaceId})`.execute(trx);
        return await step(trx, set);
      });
      if (more && background) await sleep((performance.now() - start) * REST, undefined, background);
    }
  }
}

/** After an analysis, so that the next search has nothing to catch up on. */
export async function indexSample(db: Db, sampleId: number, signal?: AbortSignal): Promise<void> {
  const sample = await db.selectFrom("samples").select("workspaceId").where("id", "=", sampleId)
    .executeTakeFirst();
  if (sample) await indexCalls(db, sample.workspaceId, { signal });
}

/** Takes back the calls of deleted samples, in whichever workspace they were. */
export async function unindexCalls(db: Db, callSetIds: number[]): Promise<void> {
  const owners = await db.selectFrom("indexedCalls").select("workspaceId").distinct()
    .where(sql<boolean>`call_set_id = any (${numberArray(callSetIds, "integer")})`).execute();
  for (const { workspaceId } of owners) await indexCalls(db, workspaceId, {});
}

async function addBatch(trx: Db, set: IndexedSet): Promise<boolean> {
  const { callSetId, workspaceId, analysisType } = set;
  const { rows: [state] } = await sql<{ version: string; after: number; isLast: boolean | null }>`
    select cs.annotation_version as version, coalesce(i.last_variant_id, 0) as after, i.is_last
    from call_sets cs join samples s on s.id = cs.sample_id and s.call_set_id = cs.id
      left join (
        select last_variant_id, is_last from indexed_calls where call_set_id = ${callSetId}
        order by last_variant_id desc limit 1
      ) i on true
    where cs.id = ${callSetId}`.execute(trx);
  if (!state || state.isLast) return false;

  // Who carries an MNV also carries each of its bases.
  const calls = sql`(
    select distinct on (variant_id) variant_id, part_of, locus, span, genes, ${sql.raw(ANNOTATED.join())}
    from calls where call_set_id = ${callSetId} and variant_id > ${state.after}
    order by variant_id, part_of limit ${BATCH})`;
  const { rows: [batch] } = await sql<Batch & { isLast: boolean }>`
    with batch as (select variant_id, part_of, genes from ${calls} c),
      touched as (select gene, count(*) from batch, unnest(genes) gene where part_of = 0 and gene <> '' group by 1)
    insert into indexed_calls
    select ${callSetId}, coalesce(max(variant_id), ${state.after} + 1), ${workspaceId}, ${analysisType},
      count(*) < ${BATCH},
      array(select gene from touched order by gene), array(select count from touched order by gene),
      coalesce(array_agg(variant_id), '{}'), coalesce(array_agg(variant_id) filter (where part_of <> 0), '{}')
    from batch returning variant_ids, mnv_variant_ids, is_last`.execute(trx);

  const known = (await count(trx, set, batch, 1)).filter(({ version }) => version === state.version);
  if (known.length === batch.variantIds.length) return !batch.isLast;
  const annotated = [...ANNOTATED, "annotation_version", "terms"].map((name) => sql.raw(name));
  await sql`
    insert into lab_variants (workspace_id, analysis_type, variant_id, locus, span, sample_count, mnv_count,
      ${sql.join(annotated)})
    select ${workspaceId}, ${analysisType}, variant_id, locus, span, 1, (part_of <> 0)::integer,
      ${sql.raw(ANNOTATED.join())}, ${state.version}, ${termsOfCall(state.version)}
    from ${calls} c where variant_id <> all (${numberArray(known.map(({ id }) => id), "integer")})
    on conflict (workspace_id, analysis_type, variant_id) do update
    set ${sql.join(annotated.map((name) => sql`${name} = excluded.${name}`))}`.execute(trx);
  return !batch.isLast;
}

function termsOfCall(version: string): RawBuilder<string[]> {
  return sql`coalesce((
    select terms from annotations where annotation_version = ${version} and variant_id = c.variant_id
  ), '{}')`;
}

async function takeBackBatch(trx: Db, set: IndexedSet): Promise<boolean> {
  const { rows: [batch] } = await sql<Batch>`
    delete from indexed_calls where call_set_id = ${set.callSetId}
      and last_variant_id = (select max(last_variant_id) from indexed_calls where call_set_id = ${set.callSetId})
    returning variant_ids, mnv_variant_ids`.execute(trx);
  if (!batch) return false;
  await count(trx, set, batch, -1);
  await sql`delete from lab_variants where ${inBatch(set, batch)} and sample_count = 0`.execute(trx);
  return true;
}

/** Gives the variants that already had a row. */
async function count(
  trx: Db,
  set: IndexedSet,
  batch: Batch,
  change: 1 | -1,
): Promise<{ id: number; version: string }[]> {
  const isPart = sql`variant_id = any (${numberArray(batch.mnvVariantIds, "integer")})`;
  const { rows } = await sql<{ id: number; version: string }>`
    update lab_variants
    set sample_count = sample_count + ${change}, mnv_count = mnv_count + (${isPart})::integer * ${change}
    where ${inBatch(set, batch)} returning variant_id as id, annotation_version as version`.execute(trx);
  return rows;
}

function inBatch({ workspaceId, analysisType }: IndexedSet, { variantIds }: Batch): RawBuilder<boolean> {
  return sql`workspace_id = ${workspaceId} and analysis_type = ${analysisType}
    and variant_id = any (${numberArray(variantIds, "integer")})`;
}
