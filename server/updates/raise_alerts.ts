import { sql } from "kysely";
import type { ClinvarSide } from "../../contract/api/updates.ts";
import { recordEvent } from "../audit/record_event.ts";
import { type Db, jsonb } from "../db/database.ts";
import { numberArray } from "../db/sql_lists.ts";
import { analysisTypeOf } from "../samples/analysis_type.ts";
import { alertKind, contradictsLab, stance } from "./change_rules.ts";
import { type ClinvarKnowledge, releaseName } from "./clinvar_knowledge.ts";

/** The variants on which ClinVar's stance differs. A reference that lost ClinVar has not changed its mind. */
export function changedVariants(before: ClinvarKnowledge, after: ClinvarKnowledge): number[] {
  if (!after.source) return [];
  return Object.keys({ ...before.entries, ...after.entries }).map(Number)
    .filter((id) => stance(before.entries[id]?.value) !== stance(after.entries[id]?.value));
}

/** Taken after the sample's own lock, by all who write a workspace's alerts. */
export async function lockAlerts(trx: Db, workspaceId: number): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('alerts'), ${workspaceId})`.execute(trx);
}

/** Puts a locked sample on the item of each change that matters. A second call adds nothing. */
export async function raiseAlerts(
  trx: Db,
  sampleId: number,
  before: ClinvarKnowledge,
  after: ClinvarKnowledge,
  variantIds = changedVariants(before, after),
): Promise<void> {
  if (variantIds.length === 0) return;
  const { workspaceId, analysisType } = await trx.selectFrom("samples")
    .select(["workspaceId", analysisTypeOf("samples.projectId").as("analysisType")])
    .where("id", "=", sampleId).executeTakeFirstOrThrow();
  await lockAlerts(trx, workspaceId);
  const classes = await trx.selectFrom("variantClasses").select(["variantId", "classA", "classB", "tier"])
    .where("workspaceId", "=", workspaceId).where("analysisType", "=", analysisType)
    .where(sql<boolean>`variant_id = any (${numberArray(variantIds, "integer")})`).execute();
  const classesOf = new Map(classes.map((row) => [row.variantId, row]));
  const clinvarDigest = after.source!.digest;

  const raised: number[] = [];
  for (const variantId of variantIds) {
    const [was, is] = [side(before, variantId), side(after, variantId)];
    const contradicts = contradictsLab(is.entry?.value, classesOf.get(variantId));
    if (!alertKind(was.entry?.value, is.entry?.value, contradicts)) continue;
    // Only the latest item is joined, so that going back to a release and forward again is news again.
    const latest = await trx.selectFrom("alerts").select(["alertId", "clinvarDigest"])
      .where("workspaceId", "=", workspaceId).where("variantId", "=", variantId)
      .orderBy("alertId", "desc").limit(1).executeTakeFirst();
    const added = await trx.insertInto("alerts").values({
      alertId: latest?.clinvarDigest === clinvarDigest ? latest.alertId : sql`nextval('alert_ids')`,
      sampleId,
      workspaceId,
      variantId,
      before: jsonb(was),
      after: jsonb(is),
      clinvarDigest,
      contradictsLab: contradicts,
    }).onConflict((conflict) => conflict.doNothing()).returning("alertId").executeTakeFirst();
    if (added) raised.push(variantId);
  }
  if (raised.length > 0) {
    await recordEvent(trx, { workspaceId }, "alert.raise", { sampleId, variantIds: raised });
  }
}

function side({ source, entries }: ClinvarKnowledge, variantId: number): ClinvarSide {
  return { release: releaseName(source), entry: entries[variantId] ?? null };
}
