import { sql } from "kysely";
import type { Carrier } from "../../contract/api/variants.ts";
import type { Actor } from "../accounts/actor.ts";
import { IS_SIGNED_CALL } from "../call_sets/signed_call.ts";
import type { Db } from "../db/database.ts";
import { onTarget } from "./site_sets.ts";

/** The counted samples that carry a variant on their targets, latest first. */
export async function listCarriers(
  db: Db,
  actor: Actor,
  variantId: number,
  { projectId, analysisType }: { projectId?: number; analysisType?: number } = {},
): Promise<Carrier[]> {
  const siteSets = await db.selectFrom("countedSamples").select("siteSetId").distinct()
    .where("workspaceId", "=", actor.workspaceId).execute();
  if (siteSets.length === 0) return [];
  const onOwnTargets = siteSets.map(({ siteSetId }) =>
    sql`k.site_set_id is not distinct from ${siteSetId} and ${onTarget(siteSetId)}`
  );
  const { rows } = await sql<Carrier>`
    select p.id as project_id, p.name, w.name as workflow_name, k.analysis_type, s.id as sample_id,
      s.name as sample_name, c.vaf, c.depth, c.genotype, s.created_at as made,
      ${IS_SIGNED_CALL} as signed_out
    from counted_samples k
      cross join lateral (
        select * from calls where call_set_id = k.call_set_id and variant_id = ${variantId} order by part_of limit 1
      ) c
      join samples s on s.id = k.sample_id join projects p on p.id = s.project_id
      join workflows w on w.id = p.workflow_id
    where k.workspace_id = ${actor.workspaceId}
      and ${projectId === undefined ? sql`true` : sql`k.project_id = ${projectId}`}
      and ${analysisType === undefined ? sql`true` : sql`k.analysis_type = ${analysisType}::integer`}
      and (${sql.join(onOwnTargets, sql` or `)})
    order by s.id desc`.execute(db);
  return rows;
}
