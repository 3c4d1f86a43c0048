import { type RawBuilder, sql } from "kysely";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import type { Db } from "../db/database.ts";
import { carriersSql, isBlockOf, joinedCarriers } from "./carrier_blocks.ts";
import { type Cohort, labCohort, projectCohort } from "./cohort.ts";
import { type MemberGroup, memberGroups, testedSql } from "./cohort_total.ts";

/** One cohort's n/N, as SQL on the call `c`. */
export interface CohortSql {
  groups: MemberGroup[];
  /** Looked up by key. */
  carriers: RawBuilder<number>;
  total: RawBuilder<number>;
  /** For `joinedCarriers`. The database drops it from a query that does not use that. */
  join: RawBuilder<unknown>;
  joinedCarriers: RawBuilder<number>;
}

export type InHouse = Record<"project" | "somatic" | "germline", CohortSql>;

/** Absent where nobody was tested at the site. */
export function frequencySql({ groups, carriers, total }: CohortSql): RawBuilder<number | null> {
  if (groups.length === 0) return sql`null::float8`;
  const frequency = sql<number | null>`(${carriers}::float8 / nullif(${total}, 0))`;
  if (groups.length > 1) return frequency;
  // Searching the targets is most of the cost. A carrier was tested, and so were all who have the same targets.
  return sql`coalesce(nullif(${carriers}, 0)::float8 / ${sql.lit(groups[0].members)}, ${frequency})`;
}

/** Also true where nobody was tested. The targets are searched only where the carriers alone leave it open. */
export function frequencyAtMost({ groups, carriers, total }: CohortSql, limit: number): RawBuilder<boolean> {
  if (groups.length === 0) return sql`true`;
  const sizes = groups.map(({ members }) => members);
  const within = (tested: unknown): RawBuilder<boolean> =>
    sql`${carriers}::float8 / ${tested} <= ${limit}::float8`;
  const amongFewest = within(sql.lit(Math.min(...sizes)));
  if (groups.length === 1) return sql`(${amongFewest})`;
  const amongAll = within(sql.lit(sizes.reduce((sum, size) => sum + size)));
  return sql`case when ${amongFewest} then true when not ${amongAll} then false
    else (${within(sql`nullif(${total}, 0)`)}) is not false end`;
}

export async function inHouseSql(
  db: Db,
  place: { workspaceId: number; projectId: number; assembly: string },
): Promise<InHouse> {
  const cohorts: Record<keyof InHouse, Cohort> = {
    project: projectCohort(place.projectId),
    somatic: labCohort(place.workspaceId, ANALYSIS_TYPE.somatic),
    germline: labCohort(place.workspaceId, ANALYSIS_TYPE.germline),
  };
  const groups = await memberGroups(db, place, Object.values(cohorts));
  return Object.fromEntries(
    Object.entries(cohorts).map(([name, cohort], at) => [name, cohortSql(name, cohort, groups[at])]),
  ) as InHouse;
}

function cohortSql(name: string, { ownerId, kind }: Cohort, groups: MemberGroup[]): CohortSql {
  const none = sql<number>`0`;
  if (groups.length === 0) return { groups, carriers: none, total: none, join: sql``, joinedCarriers: none };
  const counts = `${name}_counts`;
  return {
    groups,
    carriers: carriersSql(ownerId, kind),
    total: testedSql(groups),
    join: sql`left join carrier_counts ${sql.raw(counts)} on ${isBlockOf(counts, ownerId, kind)}`,
    joinedCarriers: joinedCarriers(counts),
  };
}
