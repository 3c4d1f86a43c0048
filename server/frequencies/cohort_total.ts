import { type RawBuilder, sql } from "kysely";
import type { Db } from "../db/database.ts";
import { type Cohort, PROJECT_COHORT } from "./cohort.ts";
import { onTarget } from "./site_sets.ts";

/** The members of a cohort whose samples have the same targets. Site set 0 is a whole genome. */
export interface MemberGroup {
  siteSetIds: number[];
  members: number;
}

interface Place {
  workspaceId: number;
  assembly: string;
}

/** The groups of each cohort. */
export async function memberGroups(
  db: Db,
  { workspaceId, assembly }: Place,
  cohorts: Cohort[],
): Promise<MemberGroup[][]> {
  const members = cohorts.map(({ kind, ownerId }, at) =>
    sql`select ${sql.lit(at)} as cohort, array_agg(distinct coalesce(site_set_id, 0)) as site_set_ids
      from counted_samples
      where workspace_id = ${workspaceId} and assembly = ${assembly}
        and ${kind === PROJECT_COHORT ? sql`project_id = ${ownerId}` : sql`analysis_type = ${kind}`}
      group by carrier`
  );
  const { rows } = await sql<MemberGroup & { cohort: number }>`
    select cohort, site_set_ids, count(*) as members
    from (${sql.join(members, sql` union all `)}) carriers group by cohort, site_set_ids`.execute(db);
  return cohorts.map((_, at) => rows.filter(({ cohort }) => cohort === at));
}

/** The N of n/N for the call `c`: the members with a sample whose targets include its site. */
export function testedSql(groups: MemberGroup[]): RawBuilder<number> {
  const terms = groups.map(({ siteSetIds, members }) => {
    const covered = sql.join(siteSetIds.map((id) => onTarget(id || null)), sql` or `);
    return sql`case when ${covered} then ${sql.lit(members)} else 0 end`;
  });
  return terms.length > 0 ? sql`(${sql.join(terms, sql` + `)})` : sql`0`;
}

export async function cohortTotal(db: Db, place: Place, cohort: Cohort): Promise<RawBuilder<number>> {
  return testedSql((await memberGroups(db, place, [cohort]))[0]);
}
