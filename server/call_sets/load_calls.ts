import { type RawBuilder, sql } from "kysely";
import type { Db } from "../db/database.ts";
import type { NewCallSet } from "./call_sets.ts";
import type { EncodedCalls, EncodedRow } from "./encode_calls.ts";

type Ids = [callId: number, variantId: number, partOf: number, isAnnotated: boolean];

/** Loads one batch from `encodeCalls`, with the variants and annotations that no sample had before. */
export async function loadCalls(
  trx: Db,
  callSet: NewCallSet,
  { identities, rows }: EncodedCalls,
): Promise<void> {
  const ids = await identify(trx, callSet, identities);
  const fresh = ids.flatMap(([, variantId, , isAnnotated], at) =>
    isAnnotated ? [] : [{ variantId, ...rows[at] }]
  );
  await storeAnnotations(trx, callSet.annotationVersion, fresh);

  const calls = ids.map(([id, variantId, partOf], at) =>
    `{"id":${id},"call_set_id":${callSet.id},"variant_id":${variantId},"part_of":${partOf},` +
    rows[at].columns.slice(1)
  );
  await sql`insert into calls select * from json_populate_recordset(null::calls, ${`[${calls}]`}::text::json)`
    .execute(trx);
}

/** Keeps a variant's annotation where the version has none yet. */
export async function storeAnnotations(
  trx: Db,
  annotationVersion: string,
  rows: (EncodedRow & { variantId: number })[],
): Promise<void> {
  const fresh = rows.filter(({ detail }) => detail).sort((a, b) => a.variantId - b.variantId);
  const lines = (field: "variantId" | "summary" | "detail"): RawBuilder<string[]> =>
    sql`string_to_array(${fresh.map((row) => row[field]).join("\n")}::text, chr(10))`;
  await sql`
    insert into annotations (annotation_version, variant_id, summary, detail)
    select ${annotationVersion}, id::integer, summary::json, detail::json
    from unnest(${lines("variantId")}, ${lines("summary")}, ${lines("detail")}) as fresh (id, summary, detail)
    on conflict do nothing`.execute(trx);
}

/** Adds the variants that are new, and gives each row's ids. */
async function identify(
  trx: Db,
  { assembly, annotationVersion }: NewCallSet,
  identities: string,
): Promise<Ids[]> {
  const fields = sql`contig_key text, position integer, ref text, alt text`;
  const rows = sql`rows from (json_to_recordset(${identities}::text::json) as (${fields}, whole json))
    with ordinality as r`;
  // In one order, so that two loads of the same new variants wait for each other and do not deadlock.
  await sql`
    insert into variants (assembly, contig, position, ref, alt)
    select ${assembly}, contig_key, position, ref, alt from ${rows}
    where not exists (${sameVariant(assembly, "r")} offset 0)
    order by contig_key, position, ref, alt
    on conflict do nothing`.execute(trx);
  const { rows: [{ ids }] } = await sql<{ ids: Ids[] | null }>`
    select json_agg(json_build_array(nextval('calls_id_seq'), variant_id, part_of, exists (
      select from annotations a
      where annotation_version = ${annotationVersion} and a.variant_id = found.variant_id offset 0
    )) order by ordinality) as ids
    from (
      select ordinality, (${sameVariant(assembly, "r")}) as variant_id,
        case when whole is null then 0 else (
          select (${sameVariant(assembly, "m")}) from json_to_record(whole) as m (${fields})
        ) end as part_of
      from ${rows} offset 0
    ) found`.execute(trx);
  return ids ?? [];
}

function sameVariant(assembly: string, table: string): RawBuilder<number> {
  const r = sql.raw(table);
  return sql`select v.id from variants v
    where v.assembly = ${assembly} and v.contig = ${r}.contig_key and v.position = ${r}.position
      and md5(v.ref || '>' || v.alt) = md5(${r}.ref || '>' || ${r}.alt)`;
}
