import { type RawBuilder, sql } from "kysely";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import type { Db } from "../db/database.ts";
import { type Cohort, labCohort, projectCohort } from "./cohort.ts";
import { cohortTotal } from "./cohort_total.ts";

/** One cohort's n/N, as SQL on the call `c`. */
export interface CohortSql {
  /** Looked up by key. */
  carriers: RawBuilder<number>;
  total: RawBuilder<number>;
  /** For `joinedCarriers`. The database drops it from a query that does not use that. */
  join: RawBuilder<unknown>;
  joinedCarriers: RawBuilder<number>;
}

export type InHouse = Record<"project" | "somatic" | "germline", CohortSql>;

/** Absent where nobody was tested at the site. */
export function frequencySql({ carriers, total }: CohortSql): RawBuilder<number | null> {
  return sql`(${carriers}::float8 / nullif(${total}, 0))`;
}

export async function inHouseSql(
  db: Db,
  place: { workspaceId: number; projectId: number; assembly: string },
): Promise<InHouse> {
  async function cohortSql(name: keyof InHouse, cohort: Cohort): Promise<CohortSql> {
    const f = sql.raw(`${name}_counts`);
    const total = await cohortTotal(db, place, cohort);
    const match =
      sql`${f}.owner_id = ${cohort.ownerId} and ${f}.kind = ${cohort.kind} and ${f}.variant_id = c.variant_id`;
    return {
      join: sql`left join carrier_counts ${f} on ${match}`,
      joinedCarriers: sql`coalesce(${f}.carriers, 0)`,
      carriers: sql`coalesce((select carriers from carrier_counts ${f} where ${match}), 0)`,
      total,
    };
  }
  return {
    project: await cohortSql("project", projectCohort(place.projectId)),
    somatic: await cohortSql("somatic", labCohort(place.workspaceId, ANALYSIS_TYPE.somatic)),
    germline: await cohortSql("germline", labCohort(place.workspaceId, ANALYSIS_TYPE.germline)),
  };
}
