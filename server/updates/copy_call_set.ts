import { sql } from "kysely";
import type { ReferenceManifest } from "../../contract/reference.ts";
import { createCallSet, type NewCallSet } from "../call_sets/call_sets.ts";
import { lockVariants, storeAnnotations } from "../call_sets/store_annotations.ts";
import type { Db } from "../db/database.ts";
import type { Reannotated } from "./reannotate_task.ts";

export interface Copy extends NewCallSet {
  sampleId: number;
  sourceId: number;
}

/** The sample or its reference has moved on. */
export class Overtaken extends Error {}

/** A job that was handed out twice: the later attempt finishes the update. */
export class TakenOver extends Error {}

/** Holds the sample until the transaction ends, provided that it is still on this call set and not being analysed. */
export async function lockOnSource(
  trx: Db,
  { sampleId, sourceId }: Pick<Copy, "sampleId" | "sourceId">,
): Promise<{ status: number; workspaceId: number }> {
  const sample = await trx.selectFrom("samples").select(["status", "workspaceId"])
    .where("id", "=", sampleId).where("callSetId", "=", sourceId).forUpdate().executeTakeFirst();
  const open = await trx.selectFrom("analyses").select("id")
    .where("sampleId", "=", sampleId).where("state", "=", "open").executeTakeFirst();
  if (!sample || open) throw new Overtaken();
  return sample;
}

/** An empty set that is to replace the source. Those of earlier attempts are given up. */
export async function beginCopy(
  trx: Db,
  { sampleId, sourceId }: Pick<Copy, "sampleId" | "sourceId">,
  manifest: ReferenceManifest,
): Promise<Copy> {
  await lockOnSource(trx, { sampleId, sourceId });
  await giveUpCopies(trx, sampleId);
  const { analysisId } = await trx.selectFrom("callSets").select("analysisId").where("id", "=", sourceId)
    .executeTakeFirstOrThrow();
  const callSet = await createCallSet(trx, { sampleId, analysisId }, manifest);
  await trx.updateTable("callSets").set({ replacesId: sourceId }).where("id", "=", callSet.id).execute();
  return { ...callSet, sampleId, sourceId };
}

/** Under the sample's lock. They are then removed like any unused set. */
export async function giveUpCopies(trx: Db, sampleId: number): Promise<void> {
  await trx.updateTable("callSets").set({ replacesId: null })
    .where("sampleId", "=", sampleId).where("replacesId", "is not", null).execute();
}

/** Copies calls with a new annotation laid over them. Every other column stays, whatever it is. Gives their count. */
export async function copyCalls(
  db: Db,
  copy: Copy,
  { variantIds, annotations, changes }: Reannotated,
): Promise<number> {
  await db.transaction().execute(async (trx) => {
    await lockVariants(trx);
    await storeAnnotations(trx, copy.annotationVersion, variantIds, annotations);
  });
  return await db.transaction().execute((trx) => copyRows(trx, copy, changes));
}

async function copyRows(trx: Db, copy: Copy, changes: string): Promise<number> {
  await lockOnSource(trx, copy);
  await requireWanted(trx, copy);
  const { numAffectedRows } = await sql`
    insert into calls select copied.*
    from (
      select change, nextval('calls_id_seq') as new_id
      from jsonb_array_elements(${changes}::text::jsonb) change offset 0
    ) changes, lateral (
      select c as stored from calls c where id = (change ->> 'id')::bigint offset 0
    ) found, lateral jsonb_populate_record(
      stored, change || jsonb_build_object('id', new_id, 'call_set_id', ${copy.id}::integer)
    ) copied`.execute(trx);
  return Number(numAffectedRows);
}

/** Under the sample's lock. The copy takes over all that belonged to the source and does not depend on annotation. */
export async function makeCurrent(trx: Db, copy: Copy): Promise<void> {
  const { id, sourceId, sampleId } = copy;
  await requireWanted(trx, copy);
  await sql`
    update call_sets c set (role, metrics, account, created_at, replaces_id) =
      (select role, metrics, account, created_at, null::integer from call_sets where id = ${sourceId})
    where id = ${id}`.execute(trx);
  await trx.updateTable("callSets").set({ retiredAt: sql`now()` }).where("id", "=", sourceId).execute();
  await trx.updateTable("samples").set({ callSetId: id }).where("id", "=", sampleId).execute();
  for (const table of ["countedSamples", "msiScores"] as const) {
    await trx.updateTable(table).set({ callSetId: id }).where("callSetId", "=", sourceId).execute();
  }
}

async function requireWanted(trx: Db, { id, sourceId }: Copy): Promise<void> {
  await trx.selectFrom("callSets").select("id").where("id", "=", id).where("replacesId", "=", sourceId)
    .executeTakeFirstOrThrow(() => new TakenOver());
}
