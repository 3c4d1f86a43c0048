import { type RawBuilder, sql } from "kysely";
import type { Db } from "../db/database.ts";
import { type Cohort, PROJECT_COHORT } from "./cohort.ts";
import { onTarget } from "./site_sets.ts";

/** The N of n/N for the call `c`: the cohort's members with a sample whose targets include its site. */
export async function cohortTotal(
  db: Db,
  { workspaceId, assembly }: { workspaceId: number; assembly: string },
  { kind, ownerId }: Cohort,
): Promise<RawBuilder<number>> {
  const { rows } = await sql<{ siteSetIds: number[]; members: number }>`
    select site_set_ids, count(*) as members from (
      select array_agg(distinct coalesce(site_set_id, 0)) as site_set_ids from counted_samples
      where workspace_id = ${workspaceId} and assembly = ${assembly}
        and ${kind === PROJECT_COHORT ? sql`project_id = ${ownerId}` : sql`analysis_type = ${kind}`}
      group by carrier
    ) carriers group by site_set_ids`.execute(db);
  const terms = rows.map(({ siteSetIds, members }) => {
    const covered = sql.join(siteSetIds.map((id) => onTarget(id || null)), sql` or `);
    return sql`case when ${covered} then ${sql.lit(members)} else 0 end`;
  });
  return terms.length > 0 ? sql`(${sql.join(terms, sql` + `)})` : sql`0`;
}
