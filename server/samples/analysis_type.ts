import { type RawBuilder, sql } from "kysely";
import { ANALYSIS_TYPE, type AnalysisType } from "../../contract/workflows.ts";
import type { Db } from "../db/database.ts";

/** The analysis type of the project whose id is in this column. */
export function analysisTypeOf(projectIdColumn: string): RawBuilder<AnalysisType> {
  return sql`(select workflows.analysis_type from projects join workflows on workflows.id = projects.workflow_id
    where projects.id = ${sql.ref(projectIdColumn)})`;
}

export async function isMicrobiomeProject(db: Db, projectId: number): Promise<boolean> {
  const project = await db.selectFrom("projects as p").select(analysisTypeOf("p.id").as("analysisType"))
    .where("p.id", "=", projectId).executeTakeFirst();
  return project?.analysisType === ANALYSIS_TYPE.microbiome;
}
